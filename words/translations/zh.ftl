### This translation into Simplified Chinese is model-made. docs/languages.md says how to correct it.
###
### 体例：称“你”；用全角标点；汉字与数字、字母、昵称、牌名之间留一个空格；记法、命令和选项值不译。
### 游戏：Diamond Combat 菱形跳棋，Chinese Checkers 传统跳棋，Branching Fantan 分支排七，Diamond Baseball 菱形棒球，
###   Cornerstones 基石接龙，Napoleon's Tomb 拿破仑陵墓，patience 单人接龙，preset 玩法
### 对局：match 对局，table / lobby 房间（比赛中称“桌”，摆牌处称“桌面”），seat 座位，host 房主，turn 回合，move 走法 / 步，
###   clock 计时，live 实时，rated 排位，rating 等级分，draw 和局，takeback 悔棋，undo 撤销，rematch 再战，resign 认输，
###   abort 中止，orders 托管，standing order 自动应对，planned move 预走，order（终端里输入的）指令
### 玩家：name 昵称，guest 游客，bot 电脑，bot account 机器人，step 级，moderator 管理员，operator 站长，organiser 组织者，
###   mute 屏蔽，block 拉黑，silence 禁言，ban 封禁，holiday 休假，inbox 收件箱，token 令牌
### 跳棋：peg 棋子，common 普通棋子，super 王棋，super spot 王位，hole 棋孔，home 营地，destination 目标营地，
###   hop 跳，capture 吃，revive 复活，truce 休战，race 竞速
### 纸牌：deck 牌组，deal 牌局，stock 牌库，waste 废牌堆，rank 点数，suit 花色（梅花、方块、红桃、黑桃），court 人头牌，
###   wild 百搭牌，joker 鬼牌，best bower 至尊牌，Royal Ace 皇家 A，sign 星座牌（火象、土象、水象、风象），follow 接上
### 排七：round 盘，foundation 牌阵，plain play 常规出法，pass 过牌，spine 主干，Diamond Force 强制出牌
### 接龙：pass 遍，cornerstone 基石，Origin Stone 原石，junction 交汇牌，foundation 收牌堆，side cell 暂存格
### 棒球：inning 局，hit 击球 / 安打，value 牌力，worth 垒值，lead 差值，margin 余量，runner 跑垒员，allow 放行，
###   challenge 拦截，cancel 否决，sacrifice 牺牲打，steal 盗垒，pickoff 牵制，force 封杀，relief 换投，peek 窥牌
### 比赛：tournament 比赛，round 轮，Swiss 瑞士制，round robin 循环赛，knockout 淘汰赛，arena 竞技场，tie 对决，
###   duplicate 复式，bye 轮空，pairing 对阵，standings 积分榜，tie-break 小分
### 学习：replay 回放，review 复盘，puzzle 谜题，inaccuracy 小失误，mistake 失误，blunder 严重失误
### 验证：record 对局记录，seed 种子，nonce 随机数，secret 秘密值，commitment 承诺值

## language

language-name = 简体中文
language-direction = ltr

## baseball

baseball-name = 菱形棒球
baseball-summary = 用同一副牌进攻和防守，得分多的一方获胜。
baseball-help-hit = 进攻时用一张牌击球；红色牌的牌力加 1
baseball-help-sacrifice = 进攻时用掉任意一张牌，让该跑垒员推进一垒
baseball-help-steal = 进攻时，牌力不低于下一垒的垒值则该跑垒员进垒，否则出局
baseball-help-pickoff = 防守时，牌力大于垒值与余量之和则该跑垒员出局
baseball-help-force = 防守时用 J 让该跑垒员出局
baseball-help-relief = 防守时弃两张牌，再摸两张
baseball-help-base = 换掉一个垒上的牌
baseball-help-peek = 用 Q 查看牌库顶的三张牌
baseball-help-order = 窥牌后，按新顺序从上到下列出它们原来的位置
baseball-help-allow = 让对方宣告的行动生效
baseball-help-challenge = 用更高的牌力或 J 拦截击球，造成出局；黑色牌的牌力加 1
baseball-help-cancel = 用 K 或水象牌使对方宣告的行动无效
baseball-help-discard = 行动被 K 否决后，弃一张牌
baseball-help-air = 行动前弃掉一张风象牌，再摸两张
baseball-help-earth = 行动前把一张土象牌放作垒牌
baseball-help-wild = 百搭牌按牌力打出或放作垒牌时，要指定点数
baseball-order-harmless = 不丢垒、不出局就放行
baseball-order-singles = 不到二垒安打、不失分、不出局就放行
baseball-order-all = 一律放行
baseball-option-league = 联赛击球：差值达到 1 才是一垒安打，此后每多 4 多进一垒
baseball-option-innings = 局数；快速赛为 3 局
baseball-base =
    { $base ->
        [first] 一垒
        [second] 二垒
        [third] 三垒
       *[home] 本垒
    }
baseball-action =
    { $action ->
        [sacrifice] 牺牲打
        [steal] 盗垒
        [pickoff] 牵制
        [force] 封杀
        [relief] 换投
        [base] 换垒牌
        [peek] 窥牌
        [challenge] 拦截
       *[hit] 击球
    }
baseball-named = { $card } 当 { $rank }
baseball-announce-hit = 用 { $card } 击球
baseball-announce-sacrifice = 用 { $card } 打出牺牲打，推进{ baseball-base }跑垒员
baseball-announce-steal = 用 { $card } 尝试盗{ baseball-base }
baseball-announce-pickoff = 用 { $card } 牵制{ baseball-base }跑垒员
baseball-announce-force = 用 { $card } 封杀{ baseball-base }跑垒员
baseball-announce-relief = 用 { $cards } 换投
baseball-announce-base = 把 { $card } 放到{ baseball-base }
baseball-announce-peek = 用 { $card } 窥牌
baseball-valued = { $play }，牌力 { $value }
baseball-allow = 放行这次{ baseball-action }
baseball-allow-failing = 放行这次拦截，拦截失败
baseball-challenge = 用 { $card } 拦截击球，牌力 { $value }
baseball-cancel = 用 { $card } 否决这次{ baseball-action }
baseball-discard = 弃掉 { $card }
baseball-air = 打出风象牌 { $card }，摸 { rules-cards }
baseball-earth = 打出土象牌 { $card }
baseball-order = 排好牌库顶的三张牌
baseball-outcome = { $play }。{ $outcome }
baseball-hit =
    { $bases ->
        [1] 一垒安打
        [2] 二垒安打
        [3] 三垒安打
       *[4] 本垒打
    }
baseball-hit-stopped = { baseball-hit }，未能跑上{ baseball-base }
baseball-weak-hit = 出局：击球的牌力低于本垒和一垒的垒值
baseball-caught = 出局：拦截压过了击球
baseball-forced-at-first = 出局：击球员被 J 封杀在一垒
baseball-comes-home = 跑垒员回到本垒
baseball-moves-up = 跑垒员推进到{ baseball-base }
baseball-stolen = 跑垒员盗上{ baseball-base }
baseball-caught-stealing = 出局：盗{ baseball-base }失败
baseball-picked-off = 出局：{ baseball-base }跑垒员遭牵制
baseball-forced-out = 出局：{ baseball-base }跑垒员被封杀
baseball-safe = 安全：跑垒员留在{ baseball-base }
baseball-replaced = { $card } 换下 { $old }，{ baseball-base }的垒值变为 { $worth }
baseball-scores = { $outcome }，得 { rules-count } 分
baseball-challenge-fails = 拦截失败。{ $outcome }
baseball-three-outs = { $play }。三人出局，{ $next }
baseball-out-of-turns = { $play }。进攻方的 12 个回合已用完，{ $next }
baseball-on-to-top = 进入第 { $inning } 局上半
baseball-on-to-bottom = 进入第 { $inning } 局下半
baseball-game-ends = 全场结束，比分 { $visitors }–{ $hosts }
baseball-refusal-must-answer = 请先应对这次{ baseball-action }：放行，或用 K、水象牌否决
baseball-refusal-must-answer-hit = 请先应对这次击球：放行、拦截，或用 K、水象牌否决
baseball-refusal-must-discard = 你的行动被 K 否决了，必须先弃一张牌
baseball-refusal-must-order = 请先给用 Q 看到的三张牌排序，如 order 3 1 2
baseball-refusal-nothing-to-answer = 没有需要应对的行动，现在轮到你宣告行动
baseball-refusal-nothing-to-discard = 只有行动被 K 否决时才弃牌
baseball-refusal-nothing-to-order = 只有用 Q 窥牌后才能给牌库排序
baseball-refusal-unnamed = { $card } 是百搭牌，请指定 1 到 { $top } 的点数，如 { $written }={ $top }
baseball-refusal-not-wild = { $card } 有自己的点数，只有百搭牌才能指定点数
baseball-refusal-offense-only = 你正在防守，{ baseball-action }是进攻方的行动
baseball-refusal-defense-only = 你正在进攻，{ baseball-action }是防守方的行动
baseball-refusal-no-runner = { baseball-base }上没有跑垒员，请指定跑垒员所在的垒
baseball-refusal-blocked = 前方的垒必须空着，而{ baseball-base }上有跑垒员
baseball-refusal-not-a-jack = { $card } 不能封杀跑垒员：只有 J 可以，星座牌和百搭牌都不行
baseball-refusal-not-a-queen = { $card } 不能窥牌：只有 Q 可以，星座牌和百搭牌都不行
baseball-refusal-relief-pair = 换投需要两张不同的牌，按牌组顺序写出
baseball-refusal-not-a-hit = 只有击球才能拦截
baseball-refusal-fire-hit = { $card } 是火象牌，用它击球无法被拦截
baseball-refusal-cannot-cancel = { $card } 不能否决：只有 K 或星座牌组里的水象牌（红桃）可以
baseball-refusal-not-air = { $card } 不是风象牌：风象牌是星座牌组里的 J♠、Q♠ 和 K♠
baseball-refusal-not-earth = { $card } 不是土象牌：土象牌是星座牌组里的 J♦、Q♦ 和 K♦
baseball-refusal-only-card = { $card } 是你仅剩的牌，你得留一张来宣告行动
baseball-refusal-not-an-order = 排序时，位置 1、2、3 要各写一次
baseball-form-verb = 走法须以 hit、sacrifice、steal、pickoff、force、relief、base、peek、order、allow、challenge、cancel、discard、air 或 earth 开头
baseball-form-relief = 换投需要两张牌，如 relief JH AS
baseball-form-base = 请在牌前写明是哪个垒：home、first、second 或 third
baseball-form-card = 需要一张牌，写法如 10H 或 QS
baseball-form-no-rank = 只有百搭牌按牌力打出或放作垒牌时，才指定点数
baseball-form-rank = 百搭牌用数字指定点数，如 RH=12
baseball-form-order = 请按新顺序列出位置 1、2、3，如 order 3 1 2
baseball-preset-short = 三局赛
baseball-preset-short-meaning = 采用联赛击球的短局
baseball-preset-league = 联赛
baseball-preset-league-meaning = 打满九局，得分不易，本垒打难得一见
baseball-preset-original = 原版
baseball-preset-original-meaning = 发明者的原始规则：九局，大比分

## coach

coach-too-long = 这局有 { $moves } 步，而复盘最多支持 { $most } 步
coach-absent = 这里没有{ $game }的教练
coach-gave-up = 这步放弃了本来还能赢的一局
coach-more-deals = 在符合已知信息的各种牌局中，更好的走法赢得更多
coach-combat-win = 这步错过了直接获胜的机会
coach-combat-lets-win = 这步让对手下一步就能获胜
coach-combat-capture = 这步错过了吃掉 { $hole } 王棋的机会
coach-combat-exposed = 这步让 { $hole } 的王棋可以被吃
coach-combat-revival = 这步错过了一次复活
coach-combat-threat = 这步错过了威胁王棋的机会
coach-combat-stride = 更好的走法能多前进 { $more } 步
coach-combat-ladder = 这步给对手搭了桥，一跳可前进 { $steps } 步
coach-combat-prepare = 更好的走法能搭好桥，一跳可前进 { $steps } 步
coach-combat-position = 更好的走法在几个回合后会更占优
coach-fantan-passed = 这步本可以出牌，却白白过了
coach-fantan-hold = 现在打出 { $card } 更便宜了别人，不如先扣着
coach-fantan-out = 打出 { $card } 本可以结束这一盘
coach-fantan-wild = 这步用掉了哪里都能放的 { $card }，留着它以后能少过一次牌
coach-fantan-own = 这步之后有 { $count } 张手牌可出，而更好的走法有 { $better } 张
coach-fantan-others = 这步之后别人有 { $count } 张牌可出，而更好的走法只给他们留 { $better } 张
coach-fantan-keep = { $card } 可以再等等，{ $other } 更该先出
coach-baseball-out = 这步白送了一个出局
coach-baseball-let-in = 这步丢了本可守住的 { $runs } 分
coach-baseball-no-out = 这步错过了让对方出局的机会
coach-baseball-runs = 更好的走法本可以多得 { $runs } 分
coach-baseball-spent = 这步为无关紧要的行动浪费了一张牌
coach-baseball-allowed = 这步放行了值得用一张牌阻止的行动
coach-baseball-low = 这次击球太容易被拦截，而手里还有更大的牌
coach-baseball-risk = 这次击球的风险大于收益
coach-baseball-swing = 这时正该击球
coach-baseball-bases =
    换一张垒牌本可以{ $side ->
        [offense] 让安打跑得更远
       *[defense] 让对方更难安打
    }
coach-cornerstones-aside = { $card } 明明有好位置，却被搁置了
coach-cornerstones-early = { $card } 留到下一遍更好
coach-cornerstones-unbuilt = 这步错过了给基石接牌的机会，而获胜需要四块都接上
coach-cornerstones-places = 这步之后有 { $count } 张未出的数字牌有位置，而更好的走法有 { $better } 张
coach-cornerstones-room = 更好的走法给后面的牌留出了更多空间
coach-tomb-order = 先收 { $other } 再收 { $card }，能腾出更有用的牌或暂存格
coach-tomb-unbuilt = 这步错过了收 { $card } 的机会
coach-tomb-buried = 这步压住了 { $card }，它本该留在手边
coach-tomb-cell = 这步让 { $card } 占了暂存格，而空格比这张牌更要紧
coach-aim-capture = 在 { $turns } 回合内吃掉一枚王棋，且自己不丢王棋
coach-aim-finish = 无论对手怎么走，在 { $turns } 回合内获胜
coach-aim-tomb = 牌库是明牌。收完所有的牌
coach-aim-cornerstones = 牌库是明牌。摆到 { $goal } 张，并给每块基石都接上牌
coach-puzzle-over = 谜题在走 { $text } 之前就已结束
coach-any-scores = 更好的走法能立即多得 { $more } 分
coach-any-wins = 从这里往后模拟，更好的走法赢得更多

## combat

combat-name = 菱形跳棋
combat-summary = 抢先把棋子走进对面的营地；王棋跳得更远，还能互相吃子。
combat-help-move = 把 n4 的棋子走到或跳到 m5；只写起点和终点
combat-help-revive = 获得复活机会后，把一枚被吃的王棋放回 o2
combat-help-pass = 放弃复活，或在无棋可走时结束回合
combat-order-pass = 无棋可走时跳过
combat-option-board = 带王棋的菱形棋盘，或传统跳棋的六角星棋盘
combat-option-max-turns = 每方的回合上限，用完后剩余距离最短者获胜
combat-option-race = 竞速：每方四枚普通棋子，只能向前走，先把三枚王棋走进目标营地者获胜
combat-peg =
    { $peg ->
        [super] 王棋
       *[common] 棋子
    }
combat-step = 把{ combat-peg }从 { $from } 走到 { $to }
combat-hop = 把{ combat-peg }从 { $from } 跳到 { $to }
combat-hops = 把{ combat-peg }从 { $from } 经 { $via } 跳到 { $to }
combat-revive = 在 { $hole } 复活一枚王棋
combat-decline = 放弃复活王棋
combat-pass = 无棋可走，跳过回合
combat-captures = { $play }，吃掉一枚王棋
combat-puts-out = { $play }，吃掉对手最后一枚王棋，使其出局
combat-earns-revival = { $play }，获得一次复活机会
combat-refusal-off-board = 传统棋盘上没有棋孔 { $hole }
combat-refusal-no-peg = { $hole } 上没有棋子
combat-refusal-rivals-peg = 只能走自己的棋子，{ $hole } 上的是对手的
combat-refusal-unmoved = 棋子不能停在出发的棋孔
combat-refusal-taken = 棋子只能落在空孔，而 { $hole } 已有棋子
combat-refusal-common-hops-one = 普通棋子每跳只能越过一枚棋子
combat-refusal-super-hops-two = 王棋每跳最多越过两枚相连的棋子
combat-refusal-no-route = 从 { $from } 走不到也跳不到 { $to }
combat-refusal-common-captures = 只有王棋能吃子，{ $hole } 上的是普通棋子
combat-refusal-captures-common = 普通棋子不能被吃
combat-refusal-captures-on-spot = 站在己方王位上的王棋不能被吃
combat-refusal-captures-neighbour = 王棋不能吃紧挨着自己起点的王棋
combat-refusal-hops-on-from-capture = 吃子后这一步就结束了，王棋不能接着跳
combat-refusal-truce = 休战已经开始，不能再吃子
combat-refusal-not-forward = 竞速时，每步的终点必须比起点更靠前
combat-refusal-has-move = 只有无棋可走时才能跳过
combat-refusal-revival-pending = 你有一次复活机会：在己方营地的空孔复活一枚王棋，或者放弃
combat-refusal-no-revival = 只有你有王棋被吃，且另一枚王棋刚到达王位时，才能复活
combat-refusal-revives-away = 王棋只能在己方营地复活，而 { $hole } 在营地之外
combat-unknown-hole = 棋盘上没有棋孔 { $text }
combat-move-form = 请写两个棋孔（n4-m5）、revive 加一个棋孔（revive o2），或 pass
combat-no-route-needed = 只需写起点和终点，路线会自动找出
combat-setup-entries = `pegs` 须为 { $seats } 个座位各写一项，而不是 { $entries } 项
combat-setup-to-move = `to_move` 须是 0 到 { $last } 的座位号，不能是 { $seat }
combat-setup-no-super = 座位 { $seat } 至少要有一枚王棋
combat-setup-no-table = 这个棋盘不支持 { $seats } 个座位
combat-setup-too-many =
    座位 { $seat } 的{ $peg ->
        [super] 王棋
       *[common] 普通棋子
    }太多：这个棋盘最多允许 { $most } 枚
combat-setup-shared-hole = { $hole } 上有两枚棋子
combat-preset-quick = 快速
combat-preset-quick-meaning = 棋子少、不能后退的竞速：把四枚王棋中的任意三枚送到对面
combat-preset-full = 完整
combat-preset-full-meaning = 把 16 枚棋子全部送到对面。60 回合后不能再吃子
combat-preset-classic = 传统跳棋
combat-preset-classic-meaning = 经典的六角星棋盘，每方十枚棋子，不吃子
combat-preset-original = 原版
combat-preset-original-meaning = 发明者的原始规则

## cornerstones

cornerstones-name = 基石接龙
cornerstones-summary = 从四块基石向外接牌，直到桌面上至少有 40 张牌。
cornerstones-help-lay = 把 8♦ 放在 0,2 格；x 向右增大，y 向上增大
cornerstones-help-draw = 搁置剩下的手牌，再摸三张；牌库共可翻三遍
cornerstones-help-stop = 结束游戏；摆满 40 张且四块基石都接上牌即获胜
cornerstones-option-goal = 获胜所需的桌面牌数，代替默认的 40 张
cornerstones-option-columns = 纵列不限花色，或必须同花色（难得多）
cornerstones-lay = 在 { $cell } 打出 { $card }
cornerstones-lay-cornerstone = 在 { $cell } 打出 { $card }，成为新基石
cornerstones-lay-junction = 在 { $cell } 打出 { $card }，成为交汇牌
cornerstones-low = { $card }（作最小）
cornerstones-high = { $card }（作最大）
cornerstones-builds = { $play }，接上 { rules-count } 块初始基石
cornerstones-all-laid = { $play }，摆完整副牌，获胜
cornerstones-draw = 摸到 { $cards }
cornerstones-new-pass = 开始第 { $pass } 遍，摸到 { $cards }
cornerstones-stop = 结束游戏，桌面上有 { rules-cards }
cornerstones-wins = { $play }，获胜
cornerstones-unbuilt = { $play }，但还有 { rules-count } 块基石没接上
cornerstones-short = { $play }，离 { $goal } 张还差 { $short } 张
cornerstones-refusal-unreached = { $card } 不能放在 { $cell }：没有牌朝这一格开放，只有人头牌或百搭牌能放
cornerstones-refusal-dead-end = { $card } 会造成死路：前方的 { $next } 必须能接上它，或者是基石
cornerstones-refusal-no-more-passes = 不能摸牌：牌库已空，而这已是第三遍
cornerstones-move-form = 走法的写法如 8D@0,2、draw 或 stop
cornerstones-preset-gentle = 轻松
cornerstones-preset-gentle-meaning = 摆出 41 张。细心玩，多数牌局都能赢
cornerstones-preset-tricky = 棘手
cornerstones-preset-tricky-meaning = 摆出 46 张。细心玩，约一半牌局能赢
cornerstones-preset-fiendish = 地狱
cornerstones-preset-fiendish-meaning = 摆出 49 张。细心玩，四局能赢一局

## fantan

fantan-name = 分支排七
fantan-summary = 在向四个方向延伸的牌阵上接牌，抢先出完手牌。
fantan-help-lay = 把 8♦ 放在 0,1 格；x 向右增大，y 向上增大
fantan-help-lay-on = 同上，但放在牌阵 2
fantan-help-found = 没有常规出法时，用人头牌另开一个牌阵
fantan-help-pass = 不出牌；须没有常规出法，或“强制出牌”规则允许
fantan-help-draw = 在“强制出牌”规则下，连续三次过牌后摸一张罚牌
fantan-order-pass = 没有常规出法就过牌，留着人头牌和百搭牌
fantan-option-columns = 纵列必须同花色，或不限花色
fantan-option-branches = 任何牌都能分支，或横行只能从中间的纵列长出
fantan-option-diamond-force = 可以随意过牌，但连续三次过牌后必须出牌或摸一张罚牌
fantan-option-target = 连打多盘，直到有人达到此总分并领先；留空则只打一盘
fantan-lay = 在 { rules-beside }打出 { $card }
fantan-wild = { $card }（百搭）
fantan-fire = { $card }（火象）
fantan-air = { $card }（风象）
fantan-water = { $card }（水象）
fantan-as-rank = { $play }，当作 { $rank } 点
fantan-found = 用 { $card } 新开牌阵 { $foundation }
fantan-pass = 过牌
fantan-draw = 摸到罚牌 { $card }
fantan-draw-unseen = 摸了一张罚牌
fantan-goes-out = { $play }，手牌出完
fantan-blocked = { $play }：所有人都已过牌，本盘成为僵局
fantan-dealt = { $play }。第 { $round } 盘已发牌
fantan-refusal-no-foundation = 没有牌阵 { $foundation }
fantan-refusal-off-spine = { $cell } 还不能放：主干以外的格子，左边或右边必须有牌
fantan-refusal-ranks-disagree = { $card } 不能放在那里：风象牌只能当一个点数，而相邻的牌要求两个不同的点数
fantan-refusal-not-a-court = { $card } 不能开牌阵：只有人头牌（星座牌组以外的 J、Q、K）可以
fantan-refusal-found-with-plain-play = 还有常规出法（如 { $example }）时不能开牌阵
fantan-refusal-pass-with-plain-play = 还有常规出法（如 { $example }）时不能过牌
fantan-refusal-forced = 连续三次过牌后不能再过，请出牌或摸牌
fantan-refusal-not-forced = 只有连续三次过牌后才能摸牌
fantan-refusal-no-penalty-deck = 无牌可摸：只有“强制出牌”规则才有罚牌堆
fantan-refusal-penalty-deck-empty = 无牌可摸：罚牌堆已空
fantan-move-form = 走法的写法如 8D@0,1、8D@2:0,1、QS@new、pass 或 draw
fantan-preset-spine = 主干
fantan-preset-spine-meaning = 只能从中间的纵列分支，更看技术。先得 100 分者胜
fantan-preset-round = 单盘
fantan-preset-round-meaning = 只打一盘“主干”
fantan-preset-original = 原版
fantan-preset-original-meaning = 发明者的原始规则：只打一盘，处处都能分支

## log

log-bot =
    { $level ->
        [easy] 电脑（简单）
       *[normal] 电脑（普通）
        [hard] 电脑（困难）
    }
log-bot-step = 电脑（{ $step } 级）
log-program = { $name } [机器人]
log-someone = 有人
log-guest = { $name }（游客）
log-deleted = 已注销的玩家
log-banned = 已封禁的玩家
log-joined = { $who } 入座
log-left = { $who } 离开了
log-left-busy = { $who } 开始了另一场实时对局，已离开
log-removed = { $who } 被房主移出
log-arrived = { $who } 来了
log-renamed = { $who } 改了昵称
log-ready = { $who } 已准备
log-hosted = { $who } 创建了房间
log-invited = 已为 { $who } 留座
log-invitation-declined = { $who } 拒绝了邀请
log-invitation-withdrawn = 对 { $who } 的邀请已撤回
log-inherited =
    { $moves ->
        [0] 这是练习，沿用之前一场对局的牌局
       *[other] 这是练习，从之前一场对局的第 { $moves } 步之后继续
    }
log-started = 对局开始
log-expired = 房间已过期
log-no-deal = 没找到有解的牌局
log-offered =
    { $offer ->
       *[draw] { $who } 提议和局
        [takeback] { $who } 请求悔棋
        [rematch] { $who } 提议再战
    }
log-agreed =
    { $offer ->
       *[draw] { $who } 同意和局
        [takeback] { $who } 同意悔棋
        [rematch] { $who } 同意再战
    }
log-declined =
    { $offer ->
       *[draw] { $who } 拒绝和局
        [takeback] { $who } 拒绝悔棋
        [rematch] { $who } 拒绝再战
    }
log-withdrawn =
    { $offer ->
       *[draw] { $who } 撤回了和局提议
        [takeback] { $who } 撤回了悔棋请求
        [rematch] { $who } 撤回了再战提议
    }
log-undone = 撤销了一步
log-taken-back = 已悔棋
log-drawn = 双方同意和局
log-rematched = 再战开始
log-chat-anyone = 房主允许所有人聊天
log-chat-seats = 房主只允许玩家聊天
log-chat-off = 房主关闭了聊天
log-paused = { $who } 正在休假，计时暂停至 { $day }
log-resumed = { $who } 已结束休假
log-assisted = { $who } 用了提示，本局记为有辅助
log-credited = 因服务器中断，补还 { $who } { $seconds } 秒
log-resigned = { $who } 认输
log-resigned-to-bot = { $who } 认输，由电脑接手
log-timed-out = { $who } 超时
log-timed-out-to-bot = { $who } 超时，由电脑接手
log-walked-out = { $who } 离开，对局中止
log-aborted = 站长中止了对局
log-judged = 对局按当前局面裁定
log-unsealed = 各桌都已打完，牌局现已公开
log-voided = 对局日志损坏，站长已中止对局

## notifications

notify-match = { $game }（对手：{ $others }）
notify-your-turn = 轮到你了：{ $table }
notify-awaited = { $table }正等你入场
notify-time-low = 你的时间不多了：{ $table }
notify-challenge = { $who } 向你发起{ $game }挑战
notify-declined = { $who } 拒绝了你的{ $game }挑战
notify-began = { $table }已开始
notify-ended =
    { $result ->
        [win] 你赢了：{ $table }
        [loss] 你输了：{ $table }
        [draw] 和局：{ $table }
       *[none] { $table }已结束
    }
moderation-for-good = 永久
moderation-until = 至 { $day } { $time } UTC
moderation-no-reason = 未说明原因
notify-moderated = { $what }：{ $reason }
notify-line-removed = 管理员删除了你的一条发言
notify-silenced = 你已被禁言（{ $term }）
notify-renamed = 管理员把你的昵称改为“{ $name }”（{ $term }）
notify-banned = 你已被封禁（{ $term }）
notify-line-restored = 管理员恢复了你的一条发言
notify-unsilenced = 你可以重新聊天了
notify-name-restored = 你的昵称已恢复为“{ $name }”
notify-unrenamed = 管理员撤销了对你昵称的更改
notify-unbanned = 你的封禁已解除
mail-notification =
    { $news }

    { $link }

    退订此类邮件：
    { $stop }
mail-confirm-subject = 请验证你的 Lozenge 邮箱
mail-confirm =
    Lozenge 玩家“{ $who }”填写了这个邮箱。
    如果是你本人，请在三天内打开以下链接：

    { $link }

    如果不是，请忽略本邮件。未经验证的邮箱不会收到任何通知。
mail-reset-subject = 重置你的 Lozenge 密码
mail-reset =
    要为 Lozenge 玩家“{ $who }”设置新密码，请在一小时内打开以下链接：

    { $link }

    如果这不是你的操作，请忽略本邮件，你的密码不会改变。

## errors

error-json-object = 无法解析 JSON：应为 UTF-8 编码的对象
error-json = 无法解析 JSON：{ $cause }
error-field = `{ $field }`：{ $cause }
error-query = 无法解析查询参数：{ $cause }
error-query-field = 查询中有未知字段 `{ $field }`；此路由接受 { $known }
error-query-unwanted = 查询中有未知字段 `{ $field }`；此路由不接受查询参数
error-body-unwanted = 未知字段 `{ $field }`；此请求不接受请求体
error-body-cut = 请求体不完整
error-body-large = 请求体超过 { $limit } 字节的上限
error-body-slow = 接收请求体超时
error-method = 此路由不支持该方法
error-key-form = 幂等键须为 1 到 255 个可打印的 ASCII 字符
error-key-reused = 此幂等键已用于另一个请求
error-not-websocket = 这是 WebSocket 路由：{ $cause }
error-version = 本服务器使用的协议版本是 { $ours }，不是 { $theirs }
error-hello-first = 第一条消息必须是 `hello`
error-hello-twice = 此连接已发送过 `hello`
error-hello-slow = 等待 `hello` 消息超时
error-pong-slow = 等待 ping 的应答超时
error-message-large = 消息超过 { $limit } 字节的上限
error-no-route = 没有这个路由；全部路由见 /api/v1/openapi.json
error-no-file = 没有这个文件
error-no-page = 没有这个页面
error-no-match = 没有这场对局
error-match-form = 没有这场对局：请使用对局 ID，或由 6 位或 8 位字母和数字组成的邀请码
error-no-invite-code = 没有这个邀请码
error-no-player = 没有这位玩家
error-no-such-token = 没有这个令牌
error-no-ply = 本局没有这一步
error-no-chat-line = 没有这条发言
error-no-daily-deal = 没有这个每日牌局：只有单人接龙才有
error-game-absent = 本服务器没有游戏 `{ $game }`
error-game-faulty = 游戏 `{ $game }` 有故障，无法打开这场对局
error-game-closed = 游戏 `{ $game }` 多次卡死，已停用，服务器重启后恢复
error-rules-absent = 这场对局使用第 { $version } 版规则，本服务器没有该版本
error-no-token = 此操作需要令牌，可通过 POST /api/v1/guests 获取
error-bad-token = 令牌无效或已被撤销
error-api-token = 不能用 API 令牌管理账号
error-banned = 该玩家已被本服务器封禁
error-wrong-credentials = 昵称或密码错误
error-wrong-password = 密码错误
error-password-needed = 此操作需要你的密码（`password`）
error-password-length = 密码须为 8 到 256 个字符
error-guest-password = 游客没有密码，请先注册
error-passwordless = 该玩家没有密码
error-registered = 你已经注册过了
error-wrong-recovery = 昵称或恢复码错误
error-link-spent = 链接已使用、已过期或有误，请重新获取
error-no-mail = 本服务器不发送邮件
error-email-form = 邮箱地址的格式应如 ada@example.org
error-unsubscribe-gone = 链接有误，或对应的邮箱已更改或移除
error-push-address = 推送只能发往公网 HTTPS 地址，且地址不超过 2000 个字符
error-push-keys = 订阅密钥须为 P-256 上的一个点和 16 个字节，均用 base64url 编码
error-notification-kind = 类型只能是 your_turn、time_low、challenge、challenge_declined、match_began、match_ended 或 moderated
error-mute-self = 不能屏蔽自己
error-follow-self = 不能关注自己
error-block-self = 不能拉黑自己
error-follow-blocked = 你无法关注 { $who }
error-blocked = 你无法在这个房间入座
error-you-blocked = 你已拉黑 { $who }
error-holiday-past = 返回日期最早是明天（按 UTC）
error-holiday-long = 你今年还剩 { $left } 天假期，而这次需要 { $wanted } 天
error-challengers-choice = `challengers` 只能是 anyone、registered、friends 或 nobody
error-no-challenges = { $who } 不接受你的挑战
error-invite-self = 不能邀请自己
error-too-many-invited = 房主、电脑和受邀者加起来，{ $seats } 个座位坐不下
error-no-seat-to-keep = 所有座位都已有人或已预留
error-seats-kept = 剩下的座位已为别人预留
error-not-invited = 这场对局没有为你留座
error-invitation-gone = 该邀请已失效
error-invitation-taken = 该邀请已被接受
error-not-moderator = 只有管理员才能这样做
error-moderator-guest = 只有注册玩家才能当管理员
error-banned-why = 该玩家已被本服务器封禁（{ $term }）：{ $reason }
error-silenced = 你已被管理员禁言（{ $term }）：{ $reason }
error-name-locked = 你的昵称已由管理员指定（{ $term }）：{ $reason }
error-report-subject = `subject` 只能是 chat、name 或 player
error-report-self = 不能举报自己
error-report-closed = 该举报已处理
error-needs-line = 需要提供 `match` 和发言编号 `line`
error-needs-player = 需要提供 `player`
error-needs-report = 需要提供 `report`
error-no-report = 没有这条举报
error-no-act = 没有这项处置
error-act-kind = `kind` 只能是 remove_line、silence、rename、ban 或 dismiss
error-act-hours = `hours` 须在 1 到 { $most } 之间，且只用于禁言、改名或封禁
error-act-over = 该处置已撤销或已到期
error-act-deleted = 该玩家已注销账号
error-act-moderator = 只有站长才能处置管理员
error-act-own-report = 针对你的举报须由其他管理员处理
error-name-taken = 已有注册玩家使用相同或相似的昵称
error-name-id = 昵称不能是 ID 的格式
error-name-dots = 昵称不能只是一两个点，否则无法写进网址
error-name-guest = 昵称不能包含“(guest”，这是游客的标记
error-name-reserved = 该昵称已保留给电脑、空座位以及已注销或被封禁的玩家
error-text-empty =
    { $what ->
       *[name] 名称不能为空
        [chat] 发言不能为空
        [label] 备注不能为空
        [reason] 原因不能为空
    }
error-text-control =
    { $what ->
       *[name] 名称不能包含控制字符或改变文字方向的字符，如 { $point }
        [chat] 发言不能包含控制字符或改变文字方向的字符，如 { $point }
        [label] 备注不能包含控制字符或改变文字方向的字符，如 { $point }
        [reason] 原因不能包含控制字符或改变文字方向的字符，如 { $point }
    }
error-text-long =
    { $what ->
       *[name] 名称最多 { $limit } 个字符，现有 { $length } 个
        [chat] 发言最多 { $limit } 个字符，现有 { $length } 个
        [label] 备注最多 { $limit } 个字符，现有 { $length } 个
        [reason] 原因最多 { $limit } 个字符，现有 { $length } 个
    }
error-chat-choice = `chat` 只能是 anyone、seats 或 off
error-chat-seats = 房主只允许玩家聊天
error-chat-off = 房主已关闭聊天
error-too-many-bots = 除房主外的座位坐不下这么多电脑
error-host-only-alone = 单人游戏须由房主自己玩
error-only-bots = 房间里至少要有一位真人入座
error-rated-one-seat = 单人对局不能设为排位
error-rated-bots = 排位对局不能加入电脑
error-deal-not-patience = 只有单人接龙才有“有解牌局”和“每日牌局”
error-daily-options = 每日牌局只能使用默认选项
error-preset-rules = 玩法 `{ $preset }` 使用第 { $own } 版规则，不是第 { $asked } 版；请去掉 `rules`
error-step = 电脑的级别是 { $bottom } 到 { $top } 级，没有 { $step } 级
error-clock-days = 每步限时须为 1 到 14 天
error-clock-live = 基本用时须为 1 秒到 3 小时，每步加时最多 3 分钟
error-no-quick-match = { $game }是单人游戏，没有快速匹配
error-full = 座位已满
error-no-seat = 你没有在这场对局入座
error-not-host = 只有房主才能这样做
error-removed = 房主已将你移出这场对局
error-no-spectators = 这场对局结束后才能观看
error-daily-closed = 每日牌局要等当天结束后才公开
error-seat-empty = 该座位上没有人
error-too-few = 入座人数不足，无法开始
error-rated-alone = 排位对局需要对手
error-nonce-form = 随机数须由 1 到 64 个 ASCII 字母、数字、`-` 或 `_` 组成
error-daily-nonce = 每日牌局不接受随机数
error-other-deleted = 有一位玩家已注销账号
error-other-shut-out = 有一位玩家已被本服务器封禁
error-other-busy = { $who } 已开始另一场实时对局
error-not-started = 对局还没开始
error-started = 对局已经开始
error-over = 对局已结束
error-out = 你已在这场对局中出局
error-resign-instead = 对局已经开始，请改用认输
error-leave-instead = 对局还没开始，直接离开即可
error-not-your-turn = 还没轮到你
error-stale-ply = 这个走法针对第 { $sent } 步，但对局正在第 { $now } 步
error-stale-seq = 本局悔过棋，走法必须注明所针对局面的 `seq`
error-rated-hint = 排位对局不能使用提示
error-orders-alone = 单人游戏无需等待，不能托管
error-orders-long = 最多只能预走 { $limit } 步
error-orders-stale = 安排预走之后，你这一方已经走过了
error-order-unknown = 这个游戏没有这种自动应对；可选的有：{ $orders }
error-offer-gone = 该提议已失效
error-draw-needs-two = 只有两位真人之间才能议和
error-draw-early = 双方都走过之后才能提议和局
error-draw-again = 你再走 { $moves } 步才能再次提议和局
error-takeback-again = 你再走 { $moves } 步才能再次请求悔棋
error-rated-takeback = 排位对局不能悔棋
error-hidden-takeback = 有暗牌的游戏不能悔棋
error-nothing-to-take-back = 你没有可以撤回的走法
error-rematch-again = 你已提议再战 { $times } 次，下一次须由别人提出
error-rematch-unplayed = 对局打过并结束后才能再战
error-rematch-damaged = 已损坏的对局不能再战
error-daily-rematch = 每日牌局不能再战
error-unfinished = 对局还没结束
error-never-played = 这场对局从未开始
error-daily-record = 每日牌局的记录要等当天结束后才公开
error-page-size = `limit` 须在 1 到 { $limit } 之间
error-limit-zero = `limit` 至少为 1
error-filter-needs-player = 使用 `opponent` 或 `result` 时还须提供 `player`
error-filter-seats = `seats` 须在 1 到 8 之间
error-filter-cursor = `cursor` 不是之前某一页的 `next`
error-filter-time = `{ $field }` 须是日期（如 2026-03-01）或时间（如 2026-03-01T18:30:00Z）
error-filter-options = `options` 须写成名称和值，如 deck=zodiac,jokers=true
error-filter-option = 没有哪个游戏有 { $name } 选项
error-study-waiting = 对局还没开始；打完的对局才能复盘或练习
error-study-playing = 对局仍在进行；打完的对局才能复盘或练习
error-study-aborted = 对局已中止；打完的对局才能复盘或练习
error-study-sealed = 其他桌还在打这个牌局，暂时不能复盘或练习
error-study-daily = 每日牌局要等当天结束后才能复盘或练习
error-study-damaged = 这场对局的日志已损坏，不能复盘或练习
error-no-review = 还没有人请求复盘这场对局
error-review-failed = 无法复盘：{ $why }
error-review-abandoned = 复盘多次失败，已放弃；请重新请求
error-practice-ply = `ply` 须在 0 到 { $last }（本局的步数）之间
error-practice-long = 练习只能从对局的前 { $limit } 步内开始
error-practice-over = 游戏到这一步已经结束，请选更早的一步
error-practice-seat = 本局的 `seat` 须在 0 到 { $last } 之间
error-practice-out = 该座位到这一步已经出局
error-no-puzzle = 没有这道谜题
error-no-puzzles = 本服务器的游戏都没有谜题
error-no-puzzles-of = { $game }没有谜题
error-attempt-long = 每次解题最多走 { $limit } 步
error-rate-address = 此地址的请求太频繁，请 { $seconds } 秒后再试
error-rate-player = 此玩家的请求太频繁，请 { $seconds } 秒后再试
error-rate-guests = 此地址新建的游客太多，请 { $seconds } 秒后再试
error-rate-passwords = 此地址提交密码太频繁，请 { $seconds } 秒后再试
error-rate-logins = 此昵称的密码尝试次数太多，请 { $seconds } 秒后再试
error-rate-chat = 发言太频繁，请 { $seconds } 秒后再试
error-rate-hints = 请求提示和有解牌局太频繁，请 { $seconds } 秒后再试
error-rate-reviews = 请求复盘太频繁，请 { $seconds } 秒后再试
error-rate-practice = 创建练习太频繁，请 { $seconds } 秒后再试
error-rate-puzzles = 解题太频繁，请 { $seconds } 秒后再试
error-rate-exports = 此地址导出太频繁，请 { $seconds } 秒后再试
error-rate-challenges = 发起挑战太频繁，请 { $seconds } 秒后再试
error-rate-reports = 举报太频繁，请 { $seconds } 秒后再试
error-rate-mails = 请求邮件太频繁，请 { $seconds } 秒后再试
error-limit-own-joins = 已达上限：每位玩家最多加入同一房间 { $limit } 次
error-limit-joins = 已达上限：每个房间最多接受 { $limit } 次加入
error-limit-takebacks = 已达上限：每场对局最多悔棋 { $limit } 次
error-limit-bot-matches = 已达上限：每位玩家最多有 { $limit } 场未结束的人机对局
error-limit-lobbies = 已达上限：每位玩家最多有 { $limit } 个等待中的房间
error-limit-matches = 已达上限：每位玩家最多有 { $limit } 场未结束的对局
error-limit-seeks = 已达上限：每位玩家最多同时进行 { $limit } 个匹配
error-limit-tokens = 已达上限：每位玩家最多有 { $limit } 个 API 令牌
error-limit-mutes = 已达上限：最多屏蔽 { $limit } 位玩家
error-limit-follows = 已达上限：最多关注 { $limit } 位玩家
error-limit-blocks = 已达上限：最多拉黑 { $limit } 位玩家
error-limit-invitations = { $who } 待回应的挑战太多了
error-limit-chat-changes = 已达上限：每场对局最多更改聊天权限 { $limit } 次
error-limit-watched = 已达上限：每位玩家最多同时观看 { $limit } 场对局
error-limit-sockets = 已达上限：本服务器最多接受 { $limit } 个连接
error-limit-address-sockets = 已达上限：每个地址最多有 { $limit } 个连接
error-limit-player-sockets = 已达上限：每位玩家最多有 { $limit } 个连接
error-limit-unread = 已达上限：最多积压 { $limit } 条未读消息
error-limit-pings = 已达上限：每秒最多 { $limit } 个 ping 帧
error-internal = 服务器出错了，错误已记入日志
error-stopping = 服务器正在停止，请重试
error-database = 服务器暂时无法使用数据库，请重试
error-database-slow = 数据库响应超时，请重试
error-no-commits = 数据库暂不接受提交，请重试
error-commit-failed = 提交失败，请重试
error-long-readers = 正在读取长对局的人太多，请重试
error-passwords-busy = 正在验证的密码太多，请重试
error-password-changed = 密码刚刚被更改，请重试
error-no-deal = 没找到有解的牌局，请重试
error-language = 这里没有语言“{ $tag }”；可选的有 { $tags }

## rules

verbatim = { $text }
list-comma = { $first }、{ $second }
list-and = { $first } 和 { $second }
rules-unknown-game = 未知游戏 { $name }：可选的有 { $games }
rules-absent-game = 本程序没有游戏 { $game } 的规则
rules-other-game = 这局游戏是 { $given }，不是 { $expected }
rules-unknown-version = 此版本的 Lozenge 不支持第 { $version } 版规则
rules-seats =
    { $max ->
        [1] { $game }只能 1 人玩，现在是 { $seats } 人
       *[other] { $game }需要 { $min } 到 { $max } 人，现在是 { $seats } 人
    }
rules-setup = 初始局面不成立：{ $cause }
rules-setup-foreign-card = 这个牌组里没有 { $card }
rules-setup-card-twice = { $card } 在牌组里出现了两次
rules-setup-card-missing = 牌组应有 { $all } 张牌，现只有 { $listed } 张：缺少 { $card }
rules-option-none = 未知选项 { $name }：{ $game }没有选项
rules-option-unknown = 未知选项 { $name }：{ $game }的选项有 { $known }
rules-preset-none = 未知玩法 { $name }：{ $game }没有预设玩法
rules-preset-unknown = 未知玩法 { $name }：{ $game }的玩法有 { $known }
rules-option-wrong = 选项 `{ $name }` 不能是 { $value }，应为：{ $accepts }
rules-option-twice = 选项 `{ $name }` 重复了
rules-accepts-boolean = true 或 false
rules-accepts-integer = { $min } 到 { $max } 的整数
rules-accepts-choice = { $values } 之一
rules-option-deck = 牌组：皇家 A 是百搭牌，500 牌组有 64 张，星座牌各有特殊能力
rules-option-jokers = 加入两张百搭的鬼牌
rules-move-help = { $example }：{ $meaning }
rules-over = 游戏已结束
rules-not-a-move = { $text } 不是有效的走法：{ $why }
rules-move-too-long = 长度超过 { $bytes } 字节
rules-more-after-move = 走法后面有多余的内容
rules-joker = 鬼牌 { $number }
rules-not-a-card = { $text } 不是一张牌：{ $why }
rules-card-form = 请写出点数和花色，如 10H 或 QS
rules-not-held = 你手里没有 { $card }
rules-count = { $count }
rules-cards = { rules-count } 张牌
rules-beside =
    { $direction ->
        [up] { $neighbour } 上方
        [down] { $neighbour } 下方
        [left] { $neighbour } 左侧
       *[right] { $neighbour } 右侧
    }
rules-cell-form = 格子用两个 -999 到 999 的整数表示，如 8D@0,-1
rules-cell-taken = { $cell } 已有 { $card }，牌只能放在空格
rules-cell-apart = { $cell } 旁边没有牌，牌必须挨着别的牌放
rules-misfit = { $card } 不能放在 { rules-beside }：{ $why }
rules-misfit-higher = 点数必须大一，即 { $rank } 点
rules-misfit-lower = 点数必须小一，即 { $rank } 点
rules-misfit-end = 点数已到尽头，不能首尾相接
rules-misfit-colour = 必须红黑相间
rules-misfit-suit = 花色必须相同
rules-record-too-large = 对局记录超过 { $mib } MiB，任何对局都不会这么大
rules-record-malformed = 不是对局记录：{ $cause }
rules-record-not-text = 不是 UTF-8 或 UTF-16 文本
rules-record-not-object = 必须是以 `{ "{" }` 开头的 JSON 对象
rules-record-empty = 内容为空
rules-record-long-seed = seed：超过 { $bytes } 字节
rules-record-format = 此版本的 Lozenge 只能读取记录格式 1，不支持格式 { $format }
rules-record-move = 第 { $ply } 步，走法 { $text }：{ $why }
rules-record-no-proof = 记录里没有种子的证明：只有服务器发牌的对局才有
rules-record-setup-with-proof = 记录自带初始局面，因此牌局并非来自已证明的种子
rules-record-nonces = 证明中每个座位须有一个随机数：应有 { $seats } 个，实有 { $nonces } 个
rules-proof-commitment = 秘密值的 SHA-256 与承诺值不符
rules-proof-seed = 由秘密值和随机数推不出这个种子

## tomb

tomb-name = 拿破仑陵墓
tomb-summary = 四角从 7 往上收，陵墓从 6 往下收，牌库只翻一遍。
tomb-help-draw = 把牌库顶的牌翻到废牌堆；只能翻一遍
tomb-help-corner = 把一张顶牌移到角上（ne、se、sw、nw），那里从 7 收到 K
tomb-help-tomb = 把一张顶牌移到陵墓，那里从 6 收到 A，共收四轮
tomb-help-cell = 把废牌堆顶的牌放进空的暂存格（n、e、s、w）
tomb-help-sixes = 把一张 6 存起来；用 sixes-tomb 收入陵墓
tomb-help-stop = 放弃
tomb-place-ne = 东北角
tomb-place-se = 东南角
tomb-place-sw = 西南角
tomb-place-nw = 西北角
tomb-place-tomb = 陵墓
tomb-place-n = 北格
tomb-place-e = 东格
tomb-place-s = 南格
tomb-place-w = 西格
tomb-place-sixes = 六点堆
tomb-place-waste = 废牌堆
tomb-name-stock = 牌库
tomb-name-waste = 废牌堆
tomb-name-sixes = 六点堆
tomb-score = 已收牌数
tomb-draw = 翻出 { $card }
tomb-shift = 把 { $card } 从{ $from }移到{ $to }
tomb-stop = 结束游戏，共收了 { rules-cards }
tomb-wins = { $play }，获胜
tomb-refusal-stock-empty = 不能翻牌：牌库已空，而且只能翻一遍
tomb-refusal-empty = { $place }是空的
tomb-refusal-from-foundation = 收牌堆里的牌不能再移出
tomb-refusal-only-to-foundation = { $place }的牌只能移到收牌堆，即四角或陵墓
tomb-refusal-to-waste = 只有翻牌才能把牌放到废牌堆
tomb-refusal-wrong-rank =
    { $card } 不能放到{ $place }：下一张应是 { $rank ->
        [1] A
        [11] J
        [12] Q
        [13] K
       *[other] { $rank }
    }
tomb-refusal-complete = { $place }已经收满
tomb-refusal-taken = { $place }已有 { $card }，每个暂存格只能放一张牌
tomb-refusal-not-a-six = { $card } 不能放进六点堆，那里只能放 6
tomb-move-form = 走法的写法如 waste-ne、n-tomb、draw 或 stop
tomb-pile-names = 牌堆的名称是 waste、sixes、tomb、n、e、s、w、ne、se、sw 和 nw
tomb-preset-classic = 经典
tomb-preset-classic-meaning = 传统玩法，牌库只翻一遍
tomb-preset-relaxed = 休闲
tomb-preset-relaxed-meaning = 牌库可以翻两遍，多数牌局都能解开
tomb-option-passes = 牌库可以翻几遍，代替默认的一遍

## tournaments

tournament-bot =
    { $level ->
        [easy] 电脑 { $number }（简单）
       *[normal] 电脑 { $number }（普通）
        [hard] 电脑 { $number }（困难）
    }
error-organiser-guest = 只有注册玩家才能创建俱乐部或比赛
error-organiser-managed = 由俱乐部代管的账号不能当组织者
error-format = 赛制只能是 swiss、round_robin、knockout 或 arena
error-format-seats = 循环赛和淘汰赛须每桌 2 人，现在是 { $seats } 人；请选瑞士制（swiss）或竞技场（arena）
error-duplicate-no-deal = 这个游戏不发牌，不能采用复式
error-duplicate-format = 复式要求各桌同时打一轮；请选瑞士制（swiss）或循环赛（round_robin）
error-rounds-format = 只有瑞士制才能选择轮数
error-rounds = 比赛须有 1 到 { $most } 轮
error-rounds-field = { $players } 名选手打 { $rounds } 轮必然重复相遇；最多 { $most } 轮
error-best-of-format = 只有淘汰赛才有多局对决
error-best-of = 每场对决的局数须为奇数，最多 { $most } 局
error-round-limit = 时限须为 1 秒到 { $days } 天
error-break = 休息时间最多 { $days } 天
error-start-past = 开始时间已经过了
error-start-far = 开始时间不能在一年之后
error-no-tournament = 没有这场比赛
error-no-pairing = 这场比赛没有这组对阵
error-not-organiser = 只有组织者才能这样做
error-tournament-over = 比赛已结束
error-too-few-entrants = 报名人数不足
error-entry-closed = 这场比赛的报名已截止
error-field-full = 比赛限 { $limit } 人参加
error-not-entered = 该玩家没有报名这场比赛
error-entrant-removed = 组织者已将你移出这场比赛
error-entry-blocked = 你无法报名这场比赛
error-points = 请给这一桌的 { $players } 名选手各填一个 0 到 1 的积分
error-tie-settled = 该对决已有结果，后续对阵已经排定
error-tie-undecided = 比赛已结束，这样改会使决赛分不出胜负
error-trf = 只有每桌两人、非复式的瑞士制比赛才有 TRF 报告
error-tournament-status = 比赛状态只能是 waiting、playing 或 finished
error-in-tournament = 比赛中的对局不能使用提示、悔棋或再战
error-sealed = 其他桌还在打这个牌局，最后一桌结束后才会公开
error-no-club = 没有这个俱乐部
error-not-member = 只有俱乐部成员才能这样做
error-other-not-member = { $who } 不是俱乐部成员
error-member-removed = 组织者已将你移出这个俱乐部
error-join-blocked = 你无法加入这个俱乐部
error-role = 身份只能是 organiser、member 或 removed
error-role-guest = 只有自己管理账号的注册玩家才能当组织者
error-last-organiser = 俱乐部必须有组织者；请先另指定一位，或解散俱乐部
error-club-busy = 俱乐部还有比赛没结束
error-club-chat-off = 这个俱乐部已关闭聊天
error-club-silenced = 组织者已在这个俱乐部将你禁言
error-club-daily = 每日牌局面向所有人，不能归属于俱乐部
error-managed-leave = 你的账号由俱乐部代管，只有组织者才能让你退出
error-managed-email = 由俱乐部代管的账号没有邮箱
error-not-managed = 该账号不由这个俱乐部代管
error-managed-moderator = 该账号属于管理员，只有站长才能更改
error-no-names = 请至少填写一个昵称，每行一个
error-name-in-list = 第 { $line } 行：{ $why }
error-rate-founding = 创建俱乐部和比赛太频繁，请 { $seconds } 秒后再试
error-limit-organised = 已达上限：每位组织者最多有 { $limit } 场未结束的比赛
error-limit-entered = 已达上限：每位玩家最多参加 { $limit } 场未结束的比赛
error-limit-returns = 已达上限：每位玩家最多报名同一场比赛 { $limit } 次
error-limit-entered-bots = 已达上限：每场比赛最多有 { $limit } 个电脑
error-limit-organised-bots = 已达上限：每位组织者未结束的比赛中最多共有 { $limit } 个电脑
error-limit-organising = 已达上限：每场比赛最多更改 { $limit } 次
error-limit-clubs = 已达上限：每位玩家最多加入 { $limit } 个俱乐部
error-limit-members = 已达上限：每个俱乐部最多 { $limit } 人
error-limit-names = 一次最多 { $limit } 个昵称，现有 { $count } 个

## browser/account

web-account-title = 账号与设置
web-account-playing-as = 当前身份：{ $name }
web-account-not-needed = 不用账号也能玩。
web-account-name = 昵称
web-account-password = 密码
web-account-your-password = 你的密码
web-account-log-out = 退出登录
web-account-logged-out = 你已退出登录。
web-account-sections = 账号栏目
web-account-general = 常规
web-account-security = 安全
web-account-notifications = 通知
web-account-privacy = 隐私
web-account-programs = 程序
web-account-no-section = 账号页面没有这个栏目。
web-account-silenced = 你已被管理员禁言（{ $term }）。你可以照常玩，但不能聊天。
web-account-name-locked = 你的昵称已由管理员指定，不能更改（{ $term }）。
web-account-register = 注册
web-account-register-why = 设置密码后，昵称就归你专用，换了设备也能找回对局。
web-account-registered = 注册成功，你的对局都已保留。
web-account-registered-before = 你已注册成功，密码是你第一次提交的那个。
web-account-log-in = 登录
web-account-guest-has-matches = 游客 { $name } 有一些对局，只能从这个浏览器访问。登录后你将永远失去它们。想保留，请为这位游客注册。
web-account-keep-guest = 改为注册
web-account-lose-guest = 放弃对局并登录
web-account-forgot = 忘记密码？
web-account-forgot-guest = 游客的恢复码也可以在那里使用。
web-account-logged-in = 登录成功。
web-account-again = 重新登录
web-account-again-why = 此设备已退出登录，可能是因为密码已更改，或被其他设备下线。你的对局仍在进行，计时也没有停。
web-account-banned = 你已被封禁
web-account-banned-back = 封禁解除后，这个浏览器会自动恢复登录，除非你期间用其他身份在这里玩过。
web-account-stay-out = 不登录，继续
web-account-old-password = 当前密码
web-account-new-password = 新密码
web-account-change-password = 修改密码
web-account-password-changed = 密码已修改，其他设备已退出登录。API 令牌在撤销前仍然有效。
web-account-data = 你的数据
web-account-export = 导出全部数据
web-account-held-back = 未结束的对局和今天的每日牌局还没有完整记录，文件中只包含你能看到的部分。
web-account-delete = 注销账号
web-account-delete-confirm = 我知道此操作无法撤销
web-account-delete-help = 你的对局会保留，但不再显示你的昵称。
web-account-delete-submit = 永久注销
web-account-deleted = 你的账号已注销。
web-devices-title = 设备
web-devices-this = 此设备
web-devices-other = 其他设备
web-devices-since = 登录于 { $day }
web-devices-used = 最近使用 { $day }
web-devices-push = 接收通知
web-devices-log-out = 下线设备：{ $device }
web-devices-logged-out = 该设备已退出登录。
web-move-title = 转到手机
web-move-why = 用另一台设备扫码，即可登录你的账号，继续你的对局。此设备仍保持登录。
web-move-show = 显示二维码
web-move-qr = 用于登录设备的二维码
web-move-warning = 五分钟内有效，只能用一次。任何人扫了都能以你的身份游戏，请勿给别人看。
web-move-link = 或在那台设备上打开此链接
web-move-copy = 复制链接
web-move-hide = 隐藏
web-move-arrived = 另一台设备已登录。
web-move-expired = 二维码已过期。
web-move-loopback = 这个地址只能在本机使用。请用本机的网络地址打开 Lozenge，再显示二维码。
web-tokens-title = API 令牌
web-tokens-made = 创建于 { $day }
web-tokens-revoke = 撤销
web-tokens-revoke-named = 撤销 { $label }
web-tokens-label = 用途
web-tokens-make = 创建令牌
web-tokens-shown-once = 此令牌只显示这一次。
web-tokens-copy = 复制令牌
web-tokens-help = 有了令牌，程序就能通过 { $link } 以你的身份游戏，直到你撤销为止。修改密码不会使它失效。
    .link = API
web-bot-account-title = 机器人账号
web-bot-account-why = 如果这个账号由程序操作，请把它标记为机器人。所有人都会在昵称旁看到标记，快速匹配时只有愿意与程序对局的人才会遇到它。
web-bot-account-mark = 将此账号标记为机器人
web-bot-account-question = { $name } 将永久成为机器人账号，标记无法取消。如果你自己也用这个昵称玩，请为程序另建一个账号。
web-bot-account-keep = 保持不变
web-bot-account-confirm = 永久标记
web-bot-account-marked = 此账号已永久标记为机器人。
web-code-title = 恢复码
web-code-why =
    { $guest ->
        [yes] 如果这个浏览器丢失了你的身份，可以用恢复码找回对局。
       *[no] 如果忘记密码，可以用恢复码设置新密码。
    }生成新的恢复码后，旧的即失效。
web-code-make = 生成新恢复码
web-code-save = 请保存恢复码
web-code-shown-once = 它只显示这一次。凭它和你的昵称就能重设密码，请存放在别人看不到的地方。
web-code-copy = 复制
web-code-download = 下载
web-code-saved = 我已保存
web-code-file =
    Lozenge 恢复码

    昵称：{ $name }
    恢复码：{ $code }

    可用它重设一次密码，网址：{ $address }
web-email-title = 邮箱
web-email-why = 验证过的邮箱可用来重置密码，并接收你选择的通知。其他玩家看不到它。
web-email-address = 邮箱地址
web-email-send = 发送链接
web-email-state =
    { $state ->
        [queued] 正在向 { $address } 发送链接。
        [delayed] 暂时连不上邮件服务器，恢复后会立即把链接发到 { $address }。
        [refused] 邮件服务器拒绝了 { $address }，请检查拼写。
        [sent] 链接已发到 { $address }。请打开链接完成验证，在此之前该邮箱不会收到通知。
        [confirmed] { $address } 已验证。
       *[other] { $address } 尚未验证。
    }
web-email-change = 更换邮箱
web-email-again = 更换邮箱或重发链接
web-email-remove = 移除邮箱
web-email-remove-question = 确定移除？
web-email-removed = 邮箱已移除。
web-channels-title = 通知内容与方式
web-channels-kind = 事件
web-channels-inbox = 收件箱
web-channels-push = 推送
web-channels-email = 邮件
web-channels-box = { $kind }：{ $channel }
web-channels-help =
    { $mail ->
        [yes] 你不在线或有消息未读时，才会发送推送和邮件。
       *[no] 你不在线或有消息未读时，才会发送推送。
    }你正在其中的房间不会发来通知。
web-kind-your-turn = 轮到你了
web-kind-time-low = 时间不多了
web-kind-challenge = 收到挑战
web-kind-challenge-declined = 挑战被拒绝
web-kind-match-began = 对局开始
web-kind-match-ended = 对局结束
web-kind-moderated = 受到管理员处置
web-preferences-saved = 已保存。
web-privacy-title = 其他玩家
web-privacy-challengers = 谁可以挑战你
web-privacy-anyone = 所有人
web-privacy-registered = 注册玩家
web-privacy-friends = 好友
web-privacy-nobody = 不允许
web-privacy-challengers-help =
    { $challengers ->
        [registered] 注册玩家，以及你关注的游客。
        [friends] 仅限你关注的人。
        [nobody] 你仍然可以挑战别人，或加入他们的房间。
       *[other] 所有没被你拉黑的人。
    }
web-privacy-online = 显示我的在线状态
web-privacy-online-help = 关注你的人能看到你在线或正在对局。
web-blocks-title = 已拉黑
web-blocks-help = 他们不能挑战你、关注你、进你的房间入座或与你匹配，你们也看不到彼此的发言。
web-blocks-none = 你没有拉黑任何人。可以在对方的主页或发言旁操作。
web-blocks-lift = 取消拉黑
web-blocks-lift-named = 取消拉黑 { $name }
web-mutes-title = 已屏蔽
web-mutes-help = 你在任何聊天中都看不到他们的发言。
web-mutes-none = 你没有屏蔽任何人。可以在对方的发言旁操作。
web-mutes-lift = 取消屏蔽
web-mutes-lift-named = 取消屏蔽 { $name }
web-preferences-title = 此设备的设置
web-preferences-theme = 主题
web-preferences-system = 跟随系统
web-preferences-light = 浅色
web-preferences-dark = 深色
web-preferences-sound = 声音
web-preferences-sound-help = 轮到你时响一声。
web-preferences-motion = 动画效果
web-preferences-motion-help = 系统设为减少动态效果时不播放。

## browser/app

web-app-name = Lozenge
web-app-menu = 菜单
web-app-links = 主导航
web-app-play = 游戏
web-app-learn = 学习
web-app-puzzles = 谜题
web-app-tournaments = 比赛
web-app-clubs = 俱乐部
web-app-friends = 好友
web-app-matches = 对局
web-app-leaders = 排行榜
web-app-cards = 纸牌
web-app-inbox =
    { $count ->
        [0] 收件箱
       *[other] 收件箱，{ $count } 条未读
    }
web-app-log-in = 登录
web-app-settings = 设置
web-app-reference = API 参考
web-app-skip = 跳到页面内容
web-app-community = 社区
web-app-rules = 规则
web-app-print = 打印
web-app-account = 账号与设置
web-app-profile = 我的主页
web-app-tab = { $title } · { web-app-name }
web-app-reconnecting =
    { $timed ->
        [yes] 正在重连… 你的计时可能仍在继续。
       *[no] 正在重连…
    }
web-app-unreachable = 暂时连不上服务器。
web-app-choose-game = 选择游戏
web-app-played-alone = { $game }是单人游戏，没有快速匹配和等级分。
web-app-no-quick-match = { $game }没有快速匹配。创建房间，邀请别人来玩吧。
web-app-no-game = 找不到网址中的这个游戏。
web-app-fault = 出错了
web-app-fault-why = 请刷新页面，对局进度不会丢失。
web-app-no-page = 页面不存在
web-app-no-page-why = 这个网址没有内容。
web-guest-name = { $stone }{ $beast }
web-guest-stones = 琥珀 天青 钴蓝 珊瑚 朱砂 靛青 琉璃 翡翠 碧玉 玛瑙 水晶 金桂 黄玉
web-guest-beasts = 仙鹤 猎鹰 沙狐 云雀 瞪羚 苍鹭 戴胜 岩羊 朱鹮 山猫 羚羊 水獭 雨燕
web-guest-ended = 之前的游客身份已失效，下次游戏时会新建一个。
web-rename-label = 你的昵称
web-rename-submit = 改名
web-rename-warning = 改名后，登录时也要用新昵称。
web-rename-done = 昵称已更改。
web-rename-done-registered = 昵称已更改，以后请用新昵称登录。

## browser/baseball

web-baseball-tagline = 2 人
web-baseball-blurb = 一副牌，有攻有守。只要手里有牌，每次击球都能还击。
web-baseball-unit = 分
web-baseball-discard = 你的行动被 K 否决了。请选一张牌弃掉。
web-baseball-no-play = 这张牌现在用不了，请另选一张。
web-baseball-pick =
    { $batting ->
       *[yes] 你在进攻，请选一张牌。
        [no] 你在防守，请选一张牌。
    }
web-baseball-to-side = { $side }：{ $words }
web-baseball-challenged = 你的击球遭到 { $card } 拦截，牌力 { $value }。
web-baseball-rival-announces = 对手{ $deed }。
web-baseball-side-announces = { $side }{ $deed }。
web-baseball-if-allowed = 若放行：{ $outcome }。
web-baseball-or-answer = 也可以出牌应对。
web-baseball-allow = 放行
web-baseball-auto-allow = 无牌应对时自动放行
web-baseball-auto-allow-help = 用于人机对局和单人模式。与真人对局时，请在房间里设置自动应对。
web-baseball-league = 联赛击球：差值达到 1 是一垒安打，5 是二垒安打，9 是三垒安打，13 是本垒打。
web-baseball-stock = 牌库：{ $cards } 张。
web-baseball-stock-peeked = 牌库：{ $cards } 张，从上往下是 { $top }。
web-baseball-known = 对手持有 { $cards }。
web-baseball-over = 打完 { $innings } 局，比分 { $runs }。
web-baseball-both-sides = 双方
web-baseball-seat =
    { $batting ->
        [yes] { web-table-cards }，进攻中
       *[no] { web-table-cards }
    }
web-baseball-line-score = 记分板
web-baseball-runs = 得分
web-baseball-visitors = 客队
web-baseball-hosts = 主队
web-baseball-final = 终场
web-baseball-inning =
    { $half ->
       *[top] { $inning } 局上半
        [bottom] { $inning } 局下半
    }
web-baseball-outs = 出局
web-baseball-turns-left = 剩余回合
web-baseball-field = { $inning }，{ $outs } 人出局。
web-baseball-base =
    { $base ->
       *[home] 本垒
        [first] 一垒
        [second] 二垒
        [third] 三垒
    }
web-baseball-base-empty = { web-baseball-base }：{ $card }，垒值 { $worth }。
web-baseball-base-taken = { web-baseball-base }：{ $card }，垒值 { $worth }，有跑垒员，余量 { $margin }。
web-baseball-call-out = 出局
web-baseball-call-caught-out = 接杀
web-baseball-call-forced-out = 封杀
web-baseball-call-sacrifice = 牺牲打
web-baseball-call-stolen-base = 盗垒成功
web-baseball-call-caught-stealing = 盗垒失败
web-baseball-call-picked-off = 牵制出局
web-baseball-call-safe = 安全
web-baseball-call-cancelled = 否决
web-baseball-call-third-out = 三人出局
web-baseball-call-no-turns = 回合用尽
web-baseball-call-change = 攻守交换
web-baseball-call-hit =
    { $bases ->
        [1] 一垒安打
        [2] 二垒安打
        [3] 三垒安打
       *[other] 本垒打
    }
web-baseball-other-plays = 其他打法
web-baseball-put-back = 放回这张牌
web-baseball-orders = 排序
web-baseball-order = 把三张牌放回牌库顶，排在最前的放最上面：
web-baseball-plays = { $card } 的打法
web-baseball-play-as = 当作 { BOLD($rank) } 打出
web-baseball-play =
    { $verb ->
       *[hit] 击球
        [challenge] 拦截
        [cancel] 否决
        [discard] 弃牌
        [steal] 盗垒
        [sacrifice] 牺牲打
        [pickoff] 牵制
        [force] 封杀
        [base] 换垒牌
        [relief] 换投
        [peek] 窥牌
        [earth] 土象
        [air] 风象
    }
web-baseball-step =
    { $verb ->
       *[steal] 用这张牌盗垒，请选跑垒员所在的垒：
        [sacrifice] 用这张牌推进跑垒员，请选其所在的垒：
        [pickoff] 用这张牌牵制跑垒员，请选其所在的垒：
        [force] 用这张 J 封杀跑垒员，请选其所在的垒：
        [base] 用这张牌换掉一张垒牌，本回合随即结束。
        [relief] 弃掉这张和另一张牌，再摸两张，本回合随即结束。请选另一张。
        [peek] 用掉这张 Q 和本回合，查看并重排牌库顶的三张牌。
        [earth] 立即把这张星座牌放作垒牌，然后继续行动。
        [air] 弃掉这张星座牌，摸两张，然后继续行动。
    }
web-baseball-effect-discard = 弃掉这张牌。
web-baseball-effect-king = { web-baseball-effect-void }对方弃一张牌；你用掉这张 K 和本回合。
web-baseball-effect-water = { web-baseball-effect-void }你用掉这张星座牌，然后继续行动。
web-baseball-effect-void =
    { $voids ->
       *[play] 对方的行动无效。
        [challenge] 对方的拦截无效，你的击球照常生效。
    }
web-baseball-gist-hit =
    { $bases ->
        [0] 出局
        [1] 一垒打
        [2] 二垒打
        [3] 三垒打
       *[other] 本垒打
    }
web-baseball-gist-challenge =
    { $stops ->
       *[yes] 能拦住
        [no] 拦不住
    }
web-baseball-gist-cancel = 否决
web-baseball-hint =
    { $verb ->
       *[allow] 放行
        [hit] 用 { $card } 击球
        [challenge] 用 { $card } 拦截
        [cancel] 用 { $card } 否决
        [discard] 弃掉 { $card }
        [steal] 用 { $card } 让{ baseball-base }跑垒员盗垒
        [sacrifice] 用 { $card } 打出牺牲打，推进{ baseball-base }跑垒员
        [pickoff] 用 { $card } 牵制{ baseball-base }跑垒员
        [force] 用 { $card } 封杀{ baseball-base }跑垒员
        [base] 把 { $card } 放到{ baseball-base }
        [relief] 通过换投换掉 { $card }
        [peek] 用 { $card } 窥牌
        [earth] 把土象牌 { $card } 放到{ baseball-base }
        [air] 用风象牌 { $card } 换两张牌
    }
web-baseball-hint-order = 按 { $cards } 的顺序放回

## browser/cards

web-card =
    { $suit ->
       *[C] 梅花 { web-card-face }
        [D] 方块 { web-card-face }
        [H] 红桃 { web-card-face }
        [S] 黑桃 { web-card-face }
    }
web-card-face =
    { $index ->
        [A] A
        [J] J
        [Q] Q
        [K] K
        [R] 皇家 A
       *[other] { $index }
    }
web-card-wild =
    { $kind ->
       *[joker] 鬼牌 { $number }
        [bower] 至尊牌 { $number }
    }
web-card-sign =
    { $suit ->
       *[C] { web-card-sign-name }，火象，{ web-card }
        [D] { web-card-sign-name }，土象，{ web-card }
        [H] { web-card-sign-name }，水象，{ web-card }
        [S] { web-card-sign-name }，风象，{ web-card }
    }
web-card-sign-name =
    { $sign ->
       *[aries] 白羊座
        [taurus] 金牛座
        [gemini] 双子座
        [cancer] 巨蟹座
        [leo] 狮子座
        [virgo] 处女座
        [libra] 天秤座
        [scorpio] 天蝎座
        [sagittarius] 射手座
        [capricorn] 摩羯座
        [aquarius] 水瓶座
        [pisces] 双鱼座
    }
web-hand = 手牌
web-hand-no-play = 不能出

## browser/clubs

web-clubs-title = 俱乐部
web-clubs-lead = 俱乐部有自己的房间、积分榜和比赛。
web-clubs-mine = 我的俱乐部
web-clubs-open = 公开俱乐部
web-clubs-none = 还没有公开的俱乐部。
web-clubs-start = 创建俱乐部
web-clubs-submit = 创建
web-club-name = 名称
web-club-closed = 不对外公开
web-club-closed-help = 仅成员可见，凭链接才能加入。
web-club-about =
    { $closed ->
        [yes] 私密俱乐部
       *[no] 公开俱乐部
    } · { $members } 名成员
web-club-role =
    { $role ->
        [organiser] 组织者
        [removed] 已移出
       *[other] 成员
    }
web-club-not-shown = 无法显示这个俱乐部
web-club-maybe-closed = 私密俱乐部只对成员开放，其他人须通过最新的链接进入。
web-club-sections = 俱乐部栏目
web-club-no-section = 俱乐部没有这个栏目，或你无权查看。
web-club-overview = 概览
web-club-join = 加入俱乐部
web-club-joined = 你已加入俱乐部。
web-club-removed = 组织者已将你移出这个俱乐部。
web-club-leave = 退出俱乐部
web-club-really-leave = 确定退出？
web-club-leave-closed = 再次加入需要俱乐部的链接。
web-club-invite = 邀请成员
web-club-tables = 等待中的房间
web-club-no-tables = 现在没有人在等待。
web-club-host = 创建房间
web-club-history = 俱乐部的对局
web-club-standings = 积分榜
web-club-standings-how = 胜一局得 1 分，和局得半分，统计俱乐部的比赛和真人之间的对局。
web-club-no-results = 还没有成员有战绩。
web-club-game = 游戏
web-club-all-games = 全部游戏
web-club-points = 积分
web-club-tally = 胜–和–负
web-club-members = 成员
web-member-silenced = 已禁言
web-member-managed = 代管账号
web-member-manage = 管理 { $name }
web-member-promote = 设为组织者
web-member-demote = 设为普通成员
web-member-silence = 在本俱乐部禁言
web-member-unsilence = 解除禁言
web-member-remove = 移出俱乐部
web-member-really-remove = 确定移出？
web-member-remove-warning = 未经你允许，对方不能再加入。
web-member-let-back = 允许重新加入
web-member-reset = 重置密码
web-member-really-reset = 确定重置？
web-member-reset-warning = 旧密码将失效，你会得到一张新的登录条。
web-member-delete = 注销账号
web-member-really-delete = 确定注销？
web-member-delete-warning = 此操作无法撤销。
web-accounts = 账号
web-accounts-title = 班级账号
web-accounts-why = 每个昵称会得到一个不带邮箱的账号和一张可打印的登录条。重置密码请到“{ web-club-members }”。
web-accounts-names = 昵称，每行一个
web-accounts-help = 一次最多 50 个。昵称是公开的，请勿使用真实全名。已被占用的昵称会加上数字。
web-accounts-submit = 创建账号
web-slips = 登录条
web-slips-once = 请现在打印，密码不会再次显示。
web-slips-print = 打印
web-slips-done = 收起
web-slips-really-done = 确定收起？
web-slip-address = 登录网址：{ $link }
web-slip-name = 昵称
web-slip-password = 密码
web-slip-qr = 登录页面的二维码
web-club-settings = 设置
web-club-chat = 允许在俱乐部的房间聊天
web-club-closing-help = 仅成员可见。设为私密时会生成新链接。
web-club-save = 保存
web-club-saved = 已保存。
web-club-new-code = 生成新链接
web-club-really-new-code = 确定生成？
web-club-new-code-warning = 旧链接和二维码将失效，现有成员不受影响。
web-club-new-code-done = 俱乐部的新链接已生成。
web-club-disband = 解散俱乐部
web-club-really-disband = 确定解散？
web-club-disband-warning = 对局会保留，代管账号将变为普通账号。此操作无法撤销。
web-club-disbanded = 俱乐部已解散。

## browser/combat

web-combat-tagline = 2–6 人
web-combat-blurb = 抢先把棋子跳到对面。王棋跳得更远，还能互相吃子。
web-combat-unit = 步之遥
web-combat-revive = 你可以复活一枚王棋：在己方营地选一个亮起的棋孔。
web-combat-must-pass = 你无棋可走，只能跳过。
web-combat-pick-after-capture = 你的王棋被吃了！请选一枚棋子。
web-combat-pick = 轮到你了，请选一枚棋子。
web-combat-pick-to-race = 抢先把 { $supers } 枚星形王棋送进对面的菱形。请选一枚棋子。
web-combat-hemmed-in = 这枚棋子被堵住了，请另选一枚。
web-combat-choose = 请选一个亮起的棋孔。
web-combat-decline = 放弃
web-combat-plan = 预走
web-combat-plan-done = 完成
web-combat-plan-retract = 撤回最后一步预走
web-combat-plan-prompt =
    { $picked ->
        [yes] 任选一个棋孔。轮到你时，若符合规则就会自动走出。
       *[no] 请选一枚要预走的棋子。
    }
web-combat-hint-decline = 放弃复活王棋
web-combat-hint-revive = 在 { $hole } 复活一枚王棋
web-combat-hint-capture = 把 { $from } 的王棋跳到 { $to }，吃掉一枚王棋
web-combat-hint-move =
    { $isSuper ->
        [yes] 把 { $from } 的王棋走到 { $to }
       *[no] 把 { $from } 的棋子走到 { $to }
    }
web-combat-out = 已出局
web-combat-turns = 回合 { $turns }/{ $most }
web-combat-captured = { $supers } 枚王棋被吃
web-combat-across = 已到达 { $across }/{ $supers }
web-combat-over-race = 胜者把 { $supers } 枚王棋送到了对面。
web-combat-over-last-left = 对手的最后一枚王棋被吃。
web-combat-over-arrived = 胜者的棋子到达了目标营地。
web-combat-over-turns = { $turns } 个回合已走完，剩余距离最短者获胜。
web-combat-race = { $supers } 枚王棋到达即获胜
web-combat-truce =
    { $turns ->
        [0] 休战：不能吃子
        [1] 最后一个可吃子的回合
       *[other] { $turns } 回合后停止吃子
    }
web-combat-you-start = 你先走
web-combat-position = 局面
web-combat-board = 棋盘
web-combat-starts = { $name } 先走
web-combat-die = 掷出 { $roll }
web-combat-holes = { $name }：王棋位置 { $supers }；棋子位置 { $commons }。
web-combat-no-hole = 无
web-combat-peg =
    { $isSuper ->
        [yes] { $hole } 的王棋
       *[no] { $hole } 的棋子
    }
web-combat-target =
    { $deed ->
       *[move] 走到 { $hole }
        [capture] 在 { $hole } 吃子
        [plan] 预走到 { $hole }
        [revive] 在 { $hole } 复活
    }

## browser/conduct

web-moderation-link = 社区管理
web-dialog-close = 关闭
web-chat-line-menu = 屏蔽、拉黑或举报 { $name }
web-chat-switch = 谁可以聊天
web-chat-for-anyone = 所有人可聊天
web-chat-for-seats = 仅玩家可聊天
web-chat-for-nobody = 禁止聊天
web-chat-is-off = 房主已关闭聊天。
web-chat-is-for-seats = 房主只允许玩家聊天。

## browser/cornerstones

web-cornerstones-name = 基石接龙
web-cornerstones-tagline = 单人接龙
web-cornerstones-blurb = 从四块基石向外接牌，把大半副牌摆上桌面。
web-cornerstones-draw-again = 无牌可出，请再摸牌。
web-cornerstones-stuck = 再也没有牌可出了。
web-cornerstones-next-pass = 下一遍
web-cornerstones-hint-draw = 摸新牌
web-cornerstones-built = 基石已接 { BOLD($built) }/4
web-cornerstones-pass = 第 { $pass }/{ $passes } 遍，牌库 { $stock } 张
web-cornerstones-aside = { BOLD("已搁置：") }{ $cards }
web-cornerstones-badge-hi = 大
web-cornerstones-badge-high = 作最大
web-cornerstones-badge-stone =
    { $built ->
        [yes] 基石，已接牌
       *[no] 基石，尚未接牌
    }
web-cornerstones-lays =
    { $role ->
        [cornerstone] 在 { web-grid-beside }（{ $cell }）打出 { $card }，成为新基石
        [junction] 在 { web-grid-beside }（{ $cell }）打出 { $card }，成为交汇牌
       *[other] 在 { web-grid-beside }（{ $cell }）打出 { $card }
    }
web-cornerstones-over-all = 整副牌都摆完了。
web-cornerstones-over-short = 结束时摆了 { $cards } 张，离 { $goal } 张还差 { $short } 张。
web-cornerstones-over-goal =
    { $unbuilt ->
        [0] 结束时摆了 { $cards } 张。
       *[other] 结束时摆了 { $cards } 张，但还有 { $unbuilt } 块基石没接上。
    }

## browser/create

web-create-title = 新房间
web-create-for-club = 仅限 { $club } 的成员。
web-create-start = 开始
web-create-open = 创建房间
web-create-challenge = 发起挑战
web-create-rules = 规则
web-create-table = 房间
web-create-seats = 座位数
web-create-bots = 电脑数
web-create-winnable = 只发有解的牌局
web-create-rated = 排位
web-create-rated-help = 不能使用提示，不能悔棋。
web-create-private = 私密
web-create-private-help = 没有链接的人无法进入。
web-create-rated-and-private = 等级分是公开的。对局虽然保密，但从各人等级分的变化能看出他们打过。
web-create-unwatched = 禁止观战
web-create-in-order = 按加入顺序入座
web-create-in-order-help = 否则随机分配座位。
web-create-host-only = 只当房主，不参与
web-create-host-only-help = 你来管理房间，座位都留给别人。
web-create-chat = 谁可以聊天
web-create-chat-anyone = 所有人
web-create-chat-seats = 仅玩家
web-create-chat-off = 不允许
web-create-invited = 已邀请
web-create-invite-help = 也可以先创建房间，再发送链接。
web-create-invite-self = 进自己的房间不需要邀请。
web-create-uninvite = 不邀请 { $name }
web-create-too-many = 这个游戏最多 { $seats } 人。请少邀请 { $excess } 人，或换个游戏。
web-create-clock = 计时
web-create-clock-none = 不限时
web-create-clock-live = 实时
web-create-clock-days = 按天
web-create-minutes = 每方分钟数
web-create-increment = 每步加秒
web-create-days = 每步天数

## browser/daily-boards

web-today-title = 每日牌局
web-today-lead = 所有人玩同一个有解的牌局，每天 UTC 零点（你的当地时间 { $midnight }）更新。只计首次成绩，且不能使用提示或撤销。
web-today-play = 玩今日牌局
web-today-played = 你今天已经玩过这个牌局。只计首次成绩，再玩不会上榜。
web-today-leave = 算了
web-today-practise = 当作练习
web-today-day = 榜单日期（UTC）
web-today-day-to-come = 这一天还没到，下面是今天的榜单。
web-today-not-a-day = 日期无效，下面是今天的榜单。
web-today-cards = 牌数
web-today-score =
    { $won ->
        [yes] { $score }，获胜
       *[no] { $score }
    }
web-today-time = 用时
web-today-nobody-finished = 没有人完成这个牌局。
web-today-nobody-yet = 还没有人完成。

## browser/deal-check

web-check-waiting = 正在验证牌局…
web-check-not-yet = 这个牌局要等当天结束后才能验证。
web-check-sealed = 最后一桌打完这个牌局后，才会开放回放、对局记录和牌局验证。
web-check-seed = 种子 { $seed }
web-check-download = 下载对局记录
web-check-verified =
    { $dice ->
        [yes] 掷骰已通过本浏览器验证
       *[no] 发牌已通过本浏览器验证
    }
web-check-without-nonce =
    { $dice ->
        [yes] 掷骰已核对，但不含本浏览器的随机数
       *[no] 发牌已核对，但不含本浏览器的随机数
    }
web-check-failed =
    { $dice ->
        [yes] 掷骰未通过本浏览器验证
       *[no] 发牌未通过本浏览器验证
    }
web-check-seed-only =
    { $hasNonce ->
        [yes] 种子已通过本浏览器验证
       *[no] 种子已核对，但不含本浏览器的随机数
    }
web-check-secret-seen =
    { $holds ->
        [yes] 秘密值与本浏览器在发牌前看到的承诺值相符。
       *[no] 秘密值与本浏览器在发牌前看到的承诺值不符。
    }
web-check-secret-shown =
    { $holds ->
        [yes] 秘密值与服务器现在给出的承诺值相符。
       *[no] 秘密值与服务器现在给出的承诺值不符。
    }
web-check-bad-seats = 种子里的随机数与座位对不上。
web-check-bad-redeals = 没有人要求有解牌局，服务器却跳过了一些牌局。
web-check-nonce =
    { $holds ->
        [yes] 本浏览器的随机数参与生成了种子。
       *[no] 种子里没有本浏览器的随机数。它可能送达太晚，或晚于另一台设备的随机数。
    }
web-check-opening =
    { $holds ->
        [yes] 在本地用种子推算出的开局与实际开局一致。
       *[no] 在本地用种子推算出的开局与实际开局不一致。
    }
web-check-no-opening = 本浏览器没有这个游戏的规则，因此未验证牌局是否由种子生成。带有该规则的程序可以凭对局记录验证。
web-check-redeals = 为找到有解的牌局，服务器跳过了 { $count } 个牌局。

## browser/entering

web-enter-name = 你的昵称
web-enter-name-help = 其他人会看到它。无需账号。
web-enter-log-in = 我已有账号
web-enter-register = 只有注册玩家才能当组织者。请{ $link }，只需昵称和密码。
    .link = 注册或登录

## browser/exports

web-export-saved = 已保存。
web-export-held-back = 已保存，有 { $held } 场对局暂未完整导出。{ $why }

## browser/fantan

web-fantan-tagline = 3–8 人
web-fantan-blurb = 在向四个方向延伸的牌阵上接牌，抢先出完手牌。
web-fantan-unit = 分
web-fantan-forced = 强制出牌：出一张牌，或摸一张罚牌。
web-fantan-no-fit = 你没有能接上的牌。
web-fantan-found = 新开牌阵
web-fantan-badge-rank = 当作 { $rank } 点
web-fantan-badge-foundation = 牌阵 { $foundation }
web-fantan-was-blocked = 僵局。第 { $round } 盘开始
web-fantan-went-out = { $name } 出完了。第 { $round } 盘开始
web-fantan-hint-draw = 摸一张罚牌
web-fantan-hint-found = 用 { $card } 新开牌阵
web-fantan-over-blocked = 所有人都过牌，本盘成为僵局。
web-fantan-over-out = 有玩家出完了手牌。
web-fantan-over-rounds = 50 盘已全部打完。
web-fantan-over-target = 已达到 { $target } 分的目标。
web-fantan-scores = 得分
web-fantan-scores-round = 盘
web-fantan-scores-out = 先出完
web-fantan-scores-so-far = { $round }（进行中）
web-fantan-scores-total = 总分（目标 { $target }）
web-fantan-penalties = 罚牌堆：{ $cards } 张。连续过牌：{ $passes } 次。

## browser/friends

web-friends-find = 查找玩家
web-friends-name = 昵称
web-friends-name-help = 游客只能被交过手的人搜到，或通过其主页链接找到。
web-friends-found =
    { $count ->
        [0] 没有以此开头的昵称。
       *[other] 找到 { $count } 位玩家
    }
web-friends-following = 我的关注
web-friends-none = 还没有关注任何人。关注后，可以在这里看到对方是否在线或正在对局。
web-relation-follow =
    { $following ->
        [yes] 取消关注
       *[no] 关注
    }
web-relation-follow-named = { web-relation-follow } { $name }
web-relation-block = 拉黑
web-relation-really-block = 确定拉黑？
web-relation-block-warning = 你们不会再在新房间相遇，看不到彼此的发言，也不能互相关注。进行中的对局不受影响。
web-relation-unblock = 取消拉黑

## browser/gallery

web-gallery-title = Diamantina 纸牌
web-gallery-lead = 菱形纸牌，四角都有角标，从哪边看都能认出；花点沿对角线紧密排列。
web-gallery-deck = 牌组
web-gallery-no-deck = 找不到网址中的这个牌组，下面是标准牌组。
web-gallery-standard = 标准
web-gallery-standard-about = A 到 10，再加 J、Q、K，还可以加两张鬼牌。
web-gallery-royal-ace = 皇家 A
web-gallery-royal-ace-about = 没有人头牌：每种花色排到 12，另有一张百搭的皇家 A。鬼牌在这里叫至尊牌。
web-gallery-500 = 500
web-gallery-500-about = 两个牌组合二为一：A 到 12、三种人头牌，以及百搭的皇家 A。
web-gallery-zodiac = 星座
web-gallery-zodiac-about = 十二星座取代人头牌：梅花为火象，方块为土象，红桃为水象，黑桃为风象。

## browser/history

web-history-title = 对局
web-history-lead = 日期以房间创建时间为准，按你的时区显示。
web-history-mine = 我的
web-history-playing = 进行中
web-history-all = 全部
web-history-empty = 没有符合条件的对局。
web-history-newest = 最新的对局
web-history-older = 更早的对局
web-history-no-page = 列表中没有网址所指的这一页，下面是第一页。
web-history-csv = 导出 CSV
web-history-csv-by-seat = 按座位导出 CSV
web-history-csv-held-back = 对局结束后才能导出。
web-history-records = 导出对局记录
web-history-records-held-back = 对局结束后才有记录，每日牌局则要等当天结束。
web-history-filters =
    { $count ->
        [0] 筛选
       *[other] 筛选：{ $count }
    }
web-history-search = 搜索
web-history-any = 不限
web-history-yes = 是
web-history-no = 否
web-history-player = 玩家
web-history-opponent = 对手
web-history-club = 俱乐部
web-history-status = 状态
web-history-statuses =
    { $status ->
        [waiting] 等待中
        [playing] 进行中
        [finished] 已结束
       *[aborted] 已中止
    }
web-history-result = 该玩家的胜负
web-history-results =
    { $result ->
        [win] 胜
        [loss] 负
       *[draw] 和
    }
web-history-since = 开始日期
web-history-until = 结束日期
web-history-rated = 排位
web-history-seats = 座位数
web-history-game = 游戏
web-history-whose-opponent = 要按对手筛选，请先填写玩家。
web-history-whose-results = 要按胜负筛选，请先填写玩家。
web-history-bad-since = 开始日期无效。
web-history-bad-until = 结束日期无效。
web-history-days-reversed = 开始日期晚于结束日期。
web-history-bad-choice = 网址中“{ $name }”的取值不存在。
web-history-bad-rule = 这个游戏没有网址中指定的规则。

## browser/holiday

web-holiday = 休假
web-holiday-about = 休假期间，你按天计时或不限时的对局会暂停计时。对手能看到你的返回日期。
web-holiday-away = 你正在休假，{ $day }返回。计时将在你的当地时间 { $moment } 恢复。
web-holiday-back-on = 返回日期（UTC）
web-holiday-submit =
    { $away ->
        [yes] 更改日期
       *[no] 立即休假
    }
web-holiday-left = 今年的 { $allowance } 天假期还剩 { $left } 天。提前返回时，还没开始的天数会退还。
web-holiday-end = 结束休假
web-holiday-not-a-day = 日期无效。

## browser/home

web-home-title =
    { $games ->
        [5] 五款菱形棋牌
       *[other] 选择游戏
    }
web-home-lead = 马上和电脑玩，或把链接发给朋友。无需注册。
web-home-puzzle = 今日谜题
web-home-your-turn = 轮到你了
web-home-deal = 发牌
web-home-play-alone = 开始
web-home-play-bots = 人机对战
web-home-play-bot = 人机对战
web-home-options = 选项
web-home-invite = 邀请好友
web-home-learn = 学习玩法
web-home-daily = 每日牌局
web-home-quick = 快速匹配
web-home-mine = 我的对局
web-home-tournaments = 我的比赛
web-home-show-all = 显示全部 { $count } 项
web-home-lobbies = 等待中的房间
web-home-no-lobbies = 现在没有人在等待。
web-home-playing = 正在进行
web-home-none-playing = 现在没有进行中的对局。
web-home-streak = 连续 { $count } 天
web-home-waiting = 正在等你
web-home-days-left = 还剩 { $count } 天
web-home-hours-left = 还剩 { $count } 小时
web-home-minutes-left = 还剩 { $count } 分钟
web-home-clubs = 我的俱乐部
web-home-all-playing = 全部进行中的对局
web-challenge-from = { $name } 向你发起挑战
web-challenges = 挑战
web-challenge-with = 同桌还有 { $names }
web-home-friends = 在线好友
web-home-all-friends = 全部好友
web-friend-state =
    { $state ->
        [playing] 对局中
        [online] 在线
       *[offline] 离线
    }
web-friend-watch = 观战
web-friend-watch-named = 观看 { $name } 的对局
web-friend-challenge = 挑战
web-friend-challenge-named = 挑战 { $name }
web-join-code = 邀请码
web-join-submit = 加入
web-join-waiting = 正在入座…
web-join-failed = 无法加入
web-join-unknown = 没有对局使用这个邀请码。
web-join-over = 这场对局已结束。
web-join-watching = 座位已满，你正在观战。

## browser/inbox

web-inbox-title = 收件箱
web-inbox-latest = 最新
web-inbox-new = 新
web-inbox-empty = 没有新消息。你不在房间时，回合提醒和对局结果会发到这里。
web-inbox-away = 你不在线时
web-inbox-settings = 选择通知内容与方式
web-push-switch = 向此设备推送通知
web-push-help = 即使关闭了 Lozenge 也能收到。
web-push-obstacle =
    { $why ->
        [insecure] 浏览器只允许 HTTPS 页面推送通知，而本页面没有使用 HTTPS。
        [uninstalled] 在 iPhone 或 iPad 上，请先点“共享”，再点“添加到主屏幕”，然后从主屏幕打开 Lozenge。
        [denied] 浏览器阻止了本网站的通知。请在浏览器的网站设置中允许通知，然后刷新。
       *[unsupported] 此浏览器无法接收推送，或在无痕窗口中无法接收。
    }
web-push-not-allowed = 未获得通知权限。请重试，并在浏览器询问时选择“允许”。
web-push-failed = 浏览器的推送服务没有响应，或已在设置中关闭。请稍后再试。

## browser/invitation

web-invite-link = 邀请链接
web-invite-copy = 复制链接
web-invite-code = 邀请码 { $code }
web-invite-loopback = 这个地址只能在本机使用。要让朋友用手机加入，请用 { $flag } 启动服务器，再通过本机的网络地址打开。

## browser/leaders

web-leaders-title = 排行榜
web-leaders-lead = 各游戏等级分最高的玩家。
web-leaders-nobody-ranked = 还没有人上榜。
web-leaders-no-matches = 还没有人打过排位对局。
web-leaders-unranked = 暂未排名
web-leaders-unranked-why = 这些等级分依据的对局不足五场，还不够准确，暂不参与排名。
web-leaders-find-match = 开始匹配
web-leaders-place = 名次
web-leaders-player = 玩家
web-leaders-rating = 等级分
web-leaders-matches = 对局数

## browser/learn-baseball

web-learn-baseball-ours-league = { BOLD("联赛击球") }是我们加的规则，除“原版”外都采用。差值小于 1 为出局，1 到 4 为一垒安打，5 到 8 为二垒安打，9 到 12 为三垒安打，达到 13 为本垒打。
web-learn-baseball-aim = 目标
web-learn-baseball-aim-caption = 本垒的垒值是 5，一垒是 8，所以击球要和 5 比。
web-learn-baseball-aim-runs = 得分比对手多就获胜。每局双方轮流进攻，直到三人出局或用完 12 个回合。平分则进入延长局。
web-learn-baseball-aim-value = 每个垒是一张牌，点数就是它的{ BOLD("垒值") }。打出的牌的{ BOLD("牌力") }等于点数；进攻时红色牌加 1，防守时黑色牌加 1。
web-learn-baseball-aim-turn = 轮到你时，先摸一张牌，再{ BOLD("宣告") }一个行动，等对手应对后才生效。每个半局开始时，手牌至少补到七张；满十张就不再摸牌。
web-learn-baseball-hits = 击球
web-learn-baseball-hits-picture = 牌力递增的四张牌
web-learn-baseball-hits-caption = 和 5 相比，且前方垒值都不高时，依次是出局、一垒安打、二垒安打和三垒安打。按联赛击球规则，前两张出局，后两张是一垒安打。
web-learn-baseball-hits-lead = 击球的牌力减去本垒、一垒中较低的垒值，就是{ BOLD("差值") }。小于 0 为出局，0 为一垒安打，1 为二垒安打，2 为三垒安打，3 及以上为本垒打。联赛击球要求更高：差值达到 1 才是一垒安打，此后每多 4 多进一垒。
web-learn-baseball-hits-margin = 如果二垒、三垒或本垒的垒值高于击球的牌力，击球员就停在它的前一垒。所有跑垒员都和击球员推进同样的垒数，并把差值（最多 3）记作自己的{ BOLD("余量") }。
web-learn-baseball-hits-preview = 这些不用自己算：选一张牌，桌面上就会显示结果。
web-learn-baseball-answers = 应对
web-learn-baseball-answers-picture = 10、J、K 各一张
web-learn-baseball-answers-caption = 更大的牌或 J 能拦住击球，K 能否决任何行动。
web-learn-baseball-answers-allow = { BOLD("放行") }对方的行动，然后进行自己的回合。
web-learn-baseball-answers-challenge = 用更高的牌力或任意一张 J { BOLD("拦截") }击球，使对方出局。这会用掉你的整个回合，击球方还可以应对。
web-learn-baseball-answers-cancel = 用 K { BOLD("否决") }任何行动或拦截。这会用掉你的整个回合，对手必须弃一张牌。
web-learn-baseball-answers-asked = 每次都会询问你如何应对，这样对手就无法从停顿猜出你的手牌。
web-learn-baseball-actions = 其他行动
web-learn-baseball-actions-sacrifice = { BOLD("牺牲打（进攻）：") }用掉任意一张牌，让跑垒员推进到前方的空垒，余量为 0。
web-learn-baseball-actions-steal = { BOLD("盗垒（进攻）：") }牌力不低于前方空垒的垒值，跑垒员就进垒，否则出局。
web-learn-baseball-actions-pickoff = { BOLD("牵制（防守）：") }牌力大于跑垒员所在垒的垒值与其余量之和，跑垒员就出局。
web-learn-baseball-actions-force = { BOLD("封杀（防守）：") }用 J 让任意一名跑垒员出局。
web-learn-baseball-actions-relief = { BOLD("换投（防守）：") }弃两张牌，再摸两张。
web-learn-baseball-actions-base = { BOLD("换垒牌：") }双方都可以换掉一个垒上的牌。攻守交换时垒牌不变。
web-learn-baseball-actions-peek = { BOLD("窥牌：") }用 Q 查看并重排牌库顶的三张牌。
web-learn-baseball-decks = 其他牌组
web-learn-baseball-decks-picture = 四象星座牌各一张
web-learn-baseball-decks-caption = 火象、土象、水象和风象。
web-learn-baseball-decks-wild = 百搭牌打出时可指定任意点数；若发牌时发到垒上，垒值为 7。星座牌没有人头牌的能力，而是另有以下能力：
web-learn-baseball-decks-fire = { BOLD("火象") }牌击球至少是一垒安打，且无法被拦截。
web-learn-baseball-decks-earth = { BOLD("土象") }牌可立即成为垒牌，你的回合继续。
web-learn-baseball-decks-water = { BOLD("水象") }牌能像 K 一样否决，但没有人弃牌，你的回合继续。
web-learn-baseball-decks-air = { BOLD("风象") }牌可弃掉再摸两张，你的回合继续。
web-learn-baseball-decks-solitaire = 单人模式下你操控双方，先攻的一方赢了就算你赢。
web-tip-baseball-hit = 你先攻。每张牌下方写着用它击球的结果。选一张牌，再选“击球”。
web-tip-baseball-challenge = 现在你防守。可以用标着“能拦住”的牌拦截击球，也可以放行，把牌省下来。
web-tip-baseball-cancel = K 可以否决这个行动，还能让对手弃一张牌。值得用吗？
web-tip-baseball-discard = 你的行动被 K 否决了，还得弃一张牌。弃掉最没用的那张吧。
web-tip-baseball-order = 对手先摸牌，你后摸，所以把最好的牌放在第二张。
web-tip-baseball-allow = 每个行动都要等对方应对。没有办法应对，就放行。
web-tip-baseball-sacrifice = 你有跑垒员了。任何一张牌都能打牺牲打，让跑垒员推进一垒，甚至回本垒。
web-tip-baseball-pickoff = 大牌可以把跑垒员牵制出局，J 则一定能封杀。
web-tip-baseball-relief = 防守时，把大牌放到本垒和一垒，让对方难以安打；也可以用换投换掉两张差牌。
web-tip-baseball-bases = 击球是和本垒、一垒中较低的垒值比。在其中一个垒放上小牌，之后的安打就能跑得更远。

## browser/learn-combat

web-learn-combat-ours-race = { BOLD("竞速") }是我们加的规则，用于“快速”玩法。你有四枚王棋，但只有四枚普通棋子，每步的终点都必须比起点更靠前。任意三枚王棋进入目标营地，你就立即获胜。普通棋子不必过去，它们是用来搭桥的。
web-learn-combat-ours-truce = { BOLD("休战") }是我们加的规则，用于“快速”和“完整”玩法。从你的第 61 回合起，你不能再吃子；对手留在你目标营地里的王棋也和普通棋子一样，挡不住你获胜。
web-learn-combat-aim = 目标
web-learn-combat-aim-picture = 两人对局的开局
web-learn-combat-aim-caption = 红方从下方出发，前往上方的红色菱形。
web-learn-combat-aim-home = 六个菱形中有一个是你的{ BOLD("营地") }，里面有十二枚圆形的{ BOLD("普通棋子") }和四枚星形的{ BOLD("王棋") }。抢先把它们全部走进对面涂着你的颜色的菱形，就能获胜。“快速”玩法的普通棋子较少，而且只需三枚王棋到达。
web-learn-combat-aim-spots = 那个菱形的四个金角是你的{ BOLD("王位") }。王棋最终必须停在王位上，普通棋子填满其余位置。掷骰点数最大的人先走，每回合走一枚棋子。
web-learn-combat-hops = 走与跳
web-learn-combat-hops-picture = 一枚普通棋子连跳三次
web-learn-combat-hops-caption = 一步连跳三次，谁的棋子都能跳过。
web-learn-combat-hops-how = 棋子可以{ BOLD("走") }到相邻的空孔，也可以沿直线{ BOLD("跳") }过任何一方的一枚相邻棋子，落到它后面的空孔，还能朝任意方向连跳，次数不限。被跳过的棋子留在原处。
web-learn-combat-hops-chains = 长距离连跳是取胜的关键，所以要让棋子保持间隔，互相搭桥。只有无棋可走时才能跳过回合。
web-learn-combat-supers = 王棋
web-learn-combat-supers-picture = 一枚王棋跳过两枚棋子，落在对手的王棋上
web-learn-combat-supers-caption = 红方王棋跳过两枚棋子，吃掉蓝方王棋。
web-learn-combat-supers-capture = 王棋还能一次跳过{ BOLD("两枚相连的棋子") }。如果正好落在对手的王棋上，就把它{ BOLD("吃掉") }，这一步随即结束。以下三种棋子不会被吃：
web-learn-combat-supers-common = { BOLD("普通棋子") }永远不会被吃。
web-learn-combat-supers-spot = { BOLD("站在己方王位上的王棋") }高枕无忧。
web-learn-combat-supers-neighbour = { BOLD("紧挨着进攻棋子起点的王棋") }不会被它吃掉，无论它走哪条路线。
web-learn-combat-supers-last = 失去最后一枚王棋，你就出局，所有棋子都离开棋盘。
web-learn-combat-revival = 复活
web-learn-combat-revival-picture = 一枚王棋到达王位
web-learn-combat-revival-caption = 到达王位，就能复活一枚被吃的王棋。
web-learn-combat-revival-how = 获胜需要四枚王棋齐全。每当你的王棋从王位以外走上王位，你就可以把一枚被吃的王棋放回己方营地的空孔。
web-learn-combat-revival-again = 在被吃之前到达不算数，但王棋可以先离开王位，再走回来。
web-learn-combat-end = 终局
web-learn-combat-end-score = 填满目标营地，或成为最后留下的一方，即可获胜。分数是你还要走的距离，所以越低越好。
web-learn-combat-end-blocking = { BOLD("堵营无效。") }从你的第 61 回合起，只要你没有王棋被吃，对手留在你目标营地里的普通棋子就算替你填了那个棋孔。
web-learn-combat-end-limit = { BOLD("回合上限。") }默认每方 200 回合，用完后剩余距离最短者获胜。
web-learn-combat-end-classic = { BOLD("传统棋盘") }就是平常的跳棋：只有六角星，每方十枚普通棋子，没有王棋。
web-tip-combat-start = 离你最近的是你的棋子。把四枚星形棋子中的任意三枚送进上方同色的菱形。先选棋子，再选亮起的棋孔。
web-tip-combat-capture = 你有一枚王棋可以吃子。逐个选中王棋，看看对手哪枚王棋被虚线圈住。
web-tip-combat-captured = 你有一枚王棋被吃了。把另一枚走上金色的王位，就能让它复活。
web-tip-combat-hop = 棋子可以跳过相邻的棋子，落到后面的空孔。选一枚靠后的试试。
web-tip-combat-chain = 一步可以连跳多次。让棋子之间各隔一个空孔，后面的棋子就能一路跳过棋盘。
web-tip-combat-supers = 星形的是王棋。它能一次跳过两枚相连的棋子，落在对手的王棋上还能把它吃掉。
web-tip-combat-score = 昵称旁的数字是你的剩余距离。只有王棋需要到对面，圆形棋子就拿来搭桥吧。

## browser/learn-cornerstones

web-learn-cornerstones-ours-goal = { BOLD("这些目标") }是我们定的，代替发明者的 40 张。每日牌局仍是 40 张。
web-learn-cornerstones-aim = 目标
web-learn-cornerstones-aim-picture = 原石和四块基石
web-learn-cornerstones-aim-caption = 开局发的五张牌不必彼此相接。
web-learn-cornerstones-aim-goal = 第一张牌是原石，围着它的四张是{ BOLD("基石") }。结束时，桌面上至少有 { BOLD("40 张牌") }（或你选的目标数），且四块基石都{ BOLD("已接牌") }，即各有一张能接上它的牌放在旁边，你就赢了。
web-learn-cornerstones-aim-hand = 你有三张手牌，可以任意打出。摸牌时，剩下的手牌会被搁置，换成接下来的三张。牌库按同样的顺序共翻三遍。
web-learn-cornerstones-sequences = 序列
web-learn-cornerstones-sequences-picture = 从黑桃 5 延伸出的三条序列
web-learn-cornerstones-sequences-caption = 基石 5♠ 四面开放，7♣ 只向前开放。
web-learn-cornerstones-sequences-open = 基石向四个方向开放，其他牌只沿所在序列的方向向前开放。数字牌要放在有牌朝它开放的格子里，并且必须接上所有朝这一格开放的牌。
web-learn-cornerstones-sequences-junctions = { BOLD("交汇牌。") }同时接续两条序列的牌向四个方向开放。
web-learn-cornerstones-sequences-dead-ends = { BOLD("不能有死路。") }除交汇牌外，一张牌的正前方不能是接不上它的牌，除非那是基石。
web-learn-cornerstones-sequences-aces = { BOLD("A") } 能作最小时就作最小，否则作最大，排在 K 之上。
web-learn-cornerstones-courts = 新基石
web-learn-cornerstones-courts-picture = 三张人头牌
web-learn-cornerstones-courts-caption = 人头牌总有地方放。
web-learn-cornerstones-courts-anywhere = 人头牌和百搭牌可以放在任何牌旁的空格里，成为新基石。人头牌只有点数和花色都合适，才算给初始基石接了牌。
web-learn-cornerstones-courts-signs = 在星座牌组中，星座牌可以放在任何有牌朝它开放的格子里，能接上任何牌，也会成为新基石。
web-tip-cornerstones-start = 不断出牌，直到桌面上方的进度条填满。每个开放的格子都标着所需的点数：先选一张亮着的牌，再选亮起的格子。
web-tip-cornerstones-draw = 这几张都接不上，再摸三张吧。搁置的牌还会再来，一共翻三遍。
web-tip-cornerstones-winning = 现在结束就算获胜。也可以继续，试试摆完整副牌。
web-tip-cornerstones-court = 人头牌可以放在任何牌旁，开出新的序列。给它留些空间，别堵住标着“!”的基石。
web-tip-cornerstones-stones = 标着“!”的四张牌都接上牌，你才能获胜。先照顾它们。
web-tip-cornerstones-directions = 点数往上递增，往下递减。沿 ↖↘ 方向还必须红黑相间。
web-tip-cornerstones-junction = 同时接续两条序列的牌是交汇牌，向各个方向开放。放心尝试，随时可以撤销。

## browser/learn-fantan

web-learn-fantan-ours-spine = { BOLD("在“主干”玩法中，") }最初那一纵列以外的牌，左边或右边必须有牌相邻。这样，扣着牌不出才真能卡住别人。
web-learn-fantan-aim = 目标
web-learn-fantan-aim-picture = 从方块 7 分支出去的八张牌
web-learn-fantan-aim-caption = 9♠ 挨着两张牌，两张都接得上。
web-learn-fantan-aim-deal = 所有牌都发完后，7♦ 立即打出。大家轮流出牌，每次把一张牌放在另一张旁边。最先出完手牌的人获胜。
web-learn-fantan-aim-follow = 打出的牌必须接上{ BOLD("与它相邻的每一张牌") }。任何牌都能长出分支。有牌可出就必须出，否则过牌。
web-learn-fantan-courts = 人头牌与百搭牌
web-learn-fantan-courts-picture = J、Q 和鬼牌各一张
web-learn-fantan-courts-caption = 这些特殊出法用不用都随你。
web-learn-fantan-courts-foundation = 没有牌能接上时，你可以把一张 J、Q 或 K 单独放下，作为{ BOLD("新牌阵") }，大家都能往上接。
web-learn-fantan-courts-wild = 鬼牌和皇家 A 是百搭牌，可以放在任何牌旁。皇家 A 牌组从 6♦ 开始，500 牌组从 8♦ 开始。
web-learn-fantan-scoring = 计分
web-learn-fantan-scoring-round = 先出完的人得 25 分。其他人每出一张得 1 分，手里每剩一张扣 2 分。如果所有人接连过牌，本盘成为僵局，得分最高者获胜。
web-learn-fantan-scoring-target = 设了目标分（通常是 100）时，会一盘接一盘地打，直到有人达到目标分且独自领先，或打满 50 盘。
web-learn-fantan-zodiac = 星座牌组
web-learn-fantan-zodiac-picture = 四象星座牌各一张
web-learn-fantan-zodiac-caption = 火象、土象、水象和风象。
web-learn-fantan-zodiac-earth = { BOLD("土象") }牌在发牌时就打出，成为三个牌阵。
web-learn-fantan-zodiac-fire = { BOLD("火象") }牌可以放在任何牌旁。
web-learn-fantan-zodiac-air = { BOLD("风象") }牌只要花色合适就能放，可当作所需的任何点数。
web-learn-fantan-zodiac-water = { BOLD("水象") }牌只要点数合适就能放，不论花色。
web-learn-fantan-zodiac-bonus = 同一象的三张星座牌都由你打出，可加 10 分。
web-learn-fantan-variants = 变体
web-learn-fantan-variants-columns = { BOLD("纵列不限花色。") }上下可以接任何花色。
web-learn-fantan-variants-force = { BOLD("强制出牌。") }可以随意过牌，但连续三次过牌后，下一位玩家必须出牌，或从第二副牌里摸一张，直到那副牌摸完为止。
web-tip-fantan-start = 抢先出完手牌。手里亮着的牌都有地方可放：先选一张，再选亮起的格子。
web-tip-fantan-foundation = 没有牌能接上，但人头牌可以新开一个牌阵。选它，或者过牌。
web-tip-fantan-pass = 你现在没有能接上的牌，过牌吧。
web-tip-fantan-directions = 点数往上递增，往下递减。沿 ↗↙ 方向花色相同，沿 ↖↘ 方向红黑相间。
web-tip-fantan-spine = 在这种玩法里，横行只能从中间的纵列向外长，一张挨着一张。
web-tip-fantan-joker = 鬼牌可以放在任何牌旁，留到别的牌都接不上时再用。
web-tip-fantan-touch = 一张牌必须接上与它相邻的每张牌。把暗着的牌往任意格子里放放看，就会告诉你为什么不行。
web-tip-fantan-ends = A 和 K 很难出手。多出能给自己铺路的牌，扣住只会帮别人的牌。
web-tip-fantan-score = 先出完得 25 分，手里每剩一张扣 2 分。一直打到有人达到 30 分并领先为止。

## browser/learn-tomb

web-learn-tomb-ours-passes = { BOLD("翻第二遍") }是我们加的规则，用于“休闲”玩法。牌库空了以后点它，可以把废牌堆翻回去，仅限一次。
web-learn-tomb-aim = 目标
web-learn-tomb-aim-picture = 四张 7 围着一张 6，另有四个暂存格
web-learn-tomb-aim-caption = 陵墓、它四条边上的收牌堆，以及四个尖角上的暂存格。
web-learn-tomb-aim-goal = 把 52 张牌全部移到五个收牌堆，不论花色。
web-learn-tomb-aim-outer = { BOLD("外围的四个收牌堆") }各从 7 开始，往上收到 K。
web-learn-tomb-aim-centre = 中央的{ BOLD("陵墓") }从 6 开始，往下收到 A，共收四轮。
web-learn-tomb-play = 玩法
web-learn-tomb-play-picture = 牌库、废牌堆和一张 6
web-learn-tomb-play-caption = 牌库、废牌堆和六点堆。
web-learn-tomb-play-stock = 把牌库的牌一张张翻到废牌堆。牌库只翻一遍，废牌堆只有最上面的牌能移动。它可以进收牌堆，也可以先存起来：
web-learn-tomb-play-cells = { BOLD("四个暂存格") }各能放一张牌，点数不限。
web-learn-tomb-play-sixes = { BOLD("六点堆") }专门存放 6，等陵墓需要时再用。
web-learn-tomb-play-waiting = 存起来的牌只能移到收牌堆。收牌堆里的牌数就是你的得分。
web-tip-tomb-start = 把所有牌都移到五个金色的收牌堆。先从左下角的牌库翻一张牌。
web-tip-tomb-outer = 这张牌可以放进外围的收牌堆。那里从 7 往上收到 K，不论花色。
web-tip-tomb-centre = 这张牌可以放进中央的陵墓。那里从 6 往下收到 A，共收四轮。
web-tip-tomb-waiting = 有一张存着的牌现在可以收了。选带虚线边框的那张。
web-tip-tomb-sixes = 暂时用不上的 6 可以存进右上角的六点堆。
web-tip-tomb-cells = 四个尖角各能存一张牌。留给很快会用到的牌，其余的就放在废牌堆。
web-tip-tomb-pass = 牌库只翻一遍。被压住的牌，要等上面的牌都移走才能再用。

## browser/learn

web-learn-title = { $game }怎么玩
web-learn-invitation = 最快的学法是玩一小局，每回合都有讲解。
web-learn-go-on = 继续教学局
web-learn-afresh = 重新开始
web-learn-begin = 开始教学局
web-learn-ways = 各种玩法
web-learn-first-way = 你最先玩到的是“{ BOLD($name) }”。{ $meaning }。本页介绍原版规则，最后说明各种玩法的区别。
web-learn-way = { BOLD($name) }，约 { $minutes } 分钟。{ $meaning }。
web-learn-by-playing = 最快的学法是直接玩。桌面会标出你能走的地方，“提示”还会推荐一步。
web-learn-play-bots = 人机对战
web-learn-play-alone = 立即开始
web-learn-rules = 规则
web-learn-moves = 如何操作
web-learn-moves-how =
    { $isWritten ->
        [yes] 选择桌面上标出的对象，或按旁边的按钮。也可以直接输入走法：
       *[no] 选择桌面上标出的对象，或按旁边的按钮。
    }
web-learn-options = 选项
web-learn-option = { BOLD($name) }：{ $meaning }
web-guide = 教学
web-guide-watch = 留意桌面，马上就轮到你。
web-guide-play-on = 继续玩吧，遇到新情况时会有讲解。
web-guide-show = 给我示范一步
web-guide-end = 结束教学
web-guide-won = 漂亮！教学到此结束，你已经可以正式玩一局了。
web-guide-lost = 教学到此结束。玩得再好也难免会输，可以再试一次，或继续往下玩。
web-guide-cut-short = 教学提前结束。可以再试一次，或继续往下玩。
web-guide-full-game = 正式玩一局
web-guide-again = 再学一次
web-guide-daily = 每日牌局
web-guide-invite = 邀请好友
web-guide-progress = 讲解 { $tip }/{ $tips }
web-learn-grid-directions = 四个方向
web-learn-grid-directions-picture = 能接上方块 7 的四张牌
web-learn-grid-directions-caption = 点数往上递增。纵列从左下延伸到右上。
web-learn-grid-directions-follows = 菱形要斜着才能拼合，所以桌面转了 45 度。一张牌要{ BOLD("接上") }相邻的牌，须符合：
web-learn-grid-directions-above =
    { $game ->
       *[fantan] { BOLD("↗ 上方：") }点数大一，花色相同。
        [cornerstones] { BOLD("↗ 上方：") }点数大一，花色不限（高难度下须相同）。
    }
web-learn-grid-directions-below =
    { $game ->
       *[fantan] { BOLD("↙ 下方：") }点数小一，花色相同。
        [cornerstones] { BOLD("↙ 下方：") }点数小一，花色不限（高难度下须相同）。
    }
web-learn-grid-directions-left = { BOLD("↖ 左侧：") }点数大一，红黑相间。
web-learn-grid-directions-right = { BOLD("↘ 右侧：") }点数小一，红黑相间。
web-learn-grid-directions-ends = 点数不能首尾相接。百搭牌相当于空白牌：它能接任何牌，任何牌也都能接它。桌面四角标有这四条规则。

## browser/lobby

web-lobby-invite = 邀请好友
web-lobby-challenged = { $name } 向你发起挑战，并为你留了座位。
web-lobby-waiting = 还差 { $players } 位玩家
web-lobby-asked = 等待 { $names } 回应
web-lobby-awaited = 等待 { $names } 回来
web-lobby-you = 你
web-lobby-left = 你已离开。
web-lobby-start = 以 { $players } 人开局
web-lobby-removed = 房主已将你移出这个房间。
web-lobby-seats = 座位
web-lobby-empty = 空位
web-lobby-host = 房主
web-lobby-invited = 已邀请
web-lobby-withdraw = 撤回对 { $name } 的邀请
web-lobby-remove = 移出
web-lobby-no-clock-yet = 所有人都打开本页面后才开始计时。
web-lobby-add-bot = 添加电脑
web-lobby-take-seat = 入座
web-lobby-leave = 离开
web-lobby-stand-down = 不再当房主
web-lobby-rules = 查看规则
web-lobby-guest = 当前为游客身份

## browser/match

web-match-not-a-code = 邀请码由 6 位或 8 位字母和数字组成。
web-match-not-shown = 无法显示这场对局
web-match-never-began = 这场对局未能开始
web-match-new-table = 新建房间再试
web-match-setting = 正在准备对局…
web-table-size = { $seats } 人
web-match-tournament = 比赛
web-match-club = 俱乐部
web-match-source = 返回回放
web-match-rules = 规则
web-match-sound = 声音
web-match-copy-link = 复制对局链接
web-match-your-turn = 轮到你了。
web-match-sending = 正在发送走法…
web-match-opening = 初始局面。
web-match-tab-your-turn = 轮到你了 · { $game }
web-match-to-move = 轮到 { $name }。
web-seats = 玩家
web-seat-you = 你
web-seat-away = 暂离
web-seat-holiday = { $day }返回
web-seat-bot-plays = 电脑接手
web-seat-timed-out = 已超时
web-seat-left = 已离开
web-seat-resigned = 已认输
web-seat-chance = 胜率 { $percent }%
web-control-hint = 提示
web-control-undo = 撤销
web-control-take-back = 悔棋
web-control-costly = 使用提示或撤销后，本次成绩不计入每日榜单。
web-control-abort = 中止
web-control-abort-is-free = 对局还没正式展开，不计胜负。
web-control-resign = 认输
web-control-hint-anyway = 仍要提示？
web-control-undo-anyway = 仍要撤销？
web-control-really-abort = 确定中止？
web-control-really-resign = 确定认输？
web-control-resign-loses =
    { $rated ->
        [yes] 你将被判负，并计入等级分。
       *[no] 你将被判负。
    }
web-control-resign-ranks =
    { $rated ->
        [yes] 你的名次将排在所有继续玩的人之后，并计入等级分。
       *[no] 你的名次将排在所有继续玩的人之后。
    }
web-control-source = 看回放
web-control-draw = 求和
web-typed-move = 输入走法
web-typed-move-field = 走法
web-typed-move-play = 确定
web-offer =
    { $stance ->
        [asking]
            { $offer ->
               *[draw] 你已提议和局。
                [takeback] 你已请求悔棋。
                [rematch] 你已提议再战。
            }
       *[asked]
            { $offer ->
               *[draw] { $name } 提议和局。
                [takeback] { $name } 请求悔棋。
                [rematch] { $name } 想再战一局。
            }
        [agreed]
            { $offer ->
               *[draw] 你已同意和局。
                [takeback] 你已同意悔棋。
                [rematch] 你已同意再战。
            }
    }
web-offer-asker-gone = { $name } 想再战一局，但已离开房间。
web-offer-some-gone =
    { $stance ->
        [asking] 你已提议再战，但 { $gone } 已离开房间。
       *[asked] { $name } 想再战一局，但 { $gone } 已离开房间。
        [agreed] 你已同意再战，但 { $gone } 已离开房间。
    }
web-offer-accept = 接受
web-offer-withdraw = 撤回
web-offer-decline = 拒绝
web-offer-lapses-by-move =
    { $offer ->
       *[draw] { $name } 继续行动，和局提议失效
        [takeback] { $name } 继续行动，悔棋请求失效
        [rematch] { $name } 继续行动，再战提议失效
    }
web-offer-lapses-by-takeback =
    { $offer ->
       *[draw] 因为悔棋，和局提议失效
        [takeback] 已经悔棋，悔棋请求失效
        [rematch] 因为悔棋，再战提议失效
    }
web-offer-lapses-by-forfeit =
    { $offer ->
       *[draw] { $name } 已出局，和局提议失效
        [takeback] { $name } 已出局，悔棋请求失效
        [rematch] { $name } 已出局，再战提议失效
    }
web-news = 动态
web-moves = 走法
web-news-hint = 提示：{ $advice }。
web-news-your-deadline = 你须在 { $time } 内行动。
web-news-deadline = { $name } 须在 { $time } 内行动。
web-move-by = { $mover } { $deed }
web-news-two-moves = { $first }。随后{ $deed }。
web-stopped = { $words }。
web-replay-slider = 步数
web-replay-first = 初始局面
web-replay-previous = 上一步
web-replay-pause = 暂停
web-replay-play = 播放
web-replay-next = 下一步
web-replay-last = 最终局面
web-replay-copy-link = 复制此局面的链接
web-replay-played = 实战走法：{ $move }
web-replay-fault =
    { $judgement ->
       *[inaccuracy] 小失误
        [mistake] 失误
        [blunder] 严重失误
    }
web-replay-review = 复盘
web-replay-play-on = 从这里接着玩
web-replay-failed = 第 { $ply } 步加载失败，正在重试…
web-talk = 走法与聊天
web-talk-more = 更多
web-talk-watching = { $spectators } 人观战
web-chat = 聊天
web-chat-unread = { $lines }{ $unseen }
    .unseen = 条新消息
web-chat-empty = 还没有人发言。
web-chat-send = 发送
web-chat-message = 消息
web-chat-spectator = 观众
web-call-to-start = { $game }正等你开始
web-call-to-move = { $game }：轮到你了
web-call-under-way = { $game }已经开始
web-call-time-low = { $game }：时间不多了
web-call-challenge = 收到{ $game }挑战
web-call-seat-lost = 你已失去{ $game }对局的座位。

## browser/moderation

web-desk-closed = 仅限管理员
web-desk-closed-why = 这些页面供站长任命的管理员使用。如果你是管理员，请登录。
web-desk-sections = 管理栏目
web-desk-open-reports = 举报
web-desk-closed-reports = 已处理
web-desk-log = 日志
web-desk-players = 玩家
web-desk-no-section = 管理页面没有这个栏目。
web-desk-more = 显示更多
web-desk-match = 相关对局（如果公开）
web-queue-empty =
    { $closed ->
        [yes] 还没有已处理的举报。
       *[no] 没有待处理的举报。
    }
web-queue-refresh = 刷新
web-queue-about =
    { $subject ->
        [chat] { $player } 的发言
        [name] { $player } 的昵称
       *[other] { $player } 的行为
    }
web-queue-filed = 由 { $reporter } 于 { $time } 举报，保留至 { $day }。
web-queue-gone = 已注销的玩家
web-queue-evidence = 当时的聊天记录
web-queue-earlier = 显示更早的 { $lines } 条
web-queue-no-evidence = 当时没有人发言。
web-queue-outcome = 处理结果
web-queue-details = 证据与处理结果
web-said-reported = 被举报
web-said-removed = 已删除
web-said-remove = 删除发言“{ $text }”
web-act-remove-line = 删除发言
web-act-silence = 禁言
web-act-rename = 改名
web-act-ban = 封禁
web-act-dismiss = 驳回
web-act-title =
    { $kind ->
        [remove_line] 删除 { $name } 的发言
        [silence] 禁言 { $name }
        [rename] 给 { $name } 改名
        [ban] 封禁 { $name }
       *[dismiss] 驳回对 { $name } 的举报
    }
web-act-effect =
    { $kind ->
        [remove_line] 之后只有管理员能看到。
        [silence] 对方可以照常玩，但不能聊天。
        [rename] 在你选定的期限内，对方必须使用新昵称。
        [ban] 对方将无法进入，昵称和发言不再公开显示。其对局一律按认输处理，解除封禁也无法恢复。
       *[dismiss] 举报将被关闭，不对该玩家做任何处置。
    }
web-act-name = 新昵称
web-act-name-help = 留空则使用一个没有含义的昵称。
web-act-term = 期限
web-act-hour = 1 小时
web-act-day = 1 天
web-act-week = 1 周
web-act-month = 30 天
web-act-for-good = 永久
web-act-reason = 原因
web-act-reason-help =
    { $told ->
        [yes] 原因会告知该玩家，并和你的昵称一起记入日志。
       *[no] 原因会和你的昵称一起记入日志。
    }
web-act-done = 已执行，并记入日志。
web-acts-empty = 还没有任何处置记录。
web-acts-none = 该玩家没有受过处置。
web-acts-entry =
    { $kind ->
        [remove_line] { $by } 删除了 { $player } 的一条发言
        [silence] { $by } 禁言了 { $player }（{ $term }）
        [rename] { $by } 更改并锁定了 { $player } 的昵称（{ $term }）
        [ban] { $by } 封禁了 { $player }（{ $term }）
        [dismiss] { $by } 驳回了对 { $player } 的举报
       *[other] { $by } 处置了 { $player }
    }
web-acts-operator = 站长
web-acts-former =
    { $kind ->
        [rename] 原昵称：{ $former }
       *[other] 原发言：{ $former }
    }
web-acts-reason = 原因：{ $reason }
web-acts-undone = { $by } 已于 { $time } 撤销。
web-acts-over = 已到期。
web-acts-undo = 撤销
web-acts-undo-title = 撤销这项处置
web-acts-undo-effect =
    { $kind ->
        [remove_line] 这条发言将重新显示。
        [silence] 对方可以重新聊天。
        [rename] 原昵称若未被占用就会恢复，对方也可以另取昵称。
        [ban] 对方可以回来。已按认输处理的对局不会恢复。
        [dismiss] 举报将回到待处理队列。
       *[other] 处置将不再生效。
    }
web-search-label = 昵称、昵称开头或 ID
web-search-submit = 查找
web-search-help = 游客和被封禁的玩家也能查到。
web-search-none = 没有叫这个昵称的玩家。
web-search-cut = 只显示了前 { $players } 位。输入更完整的昵称可找到其他人。
web-dossier-failed = 无法显示这份档案
web-dossier-since = 加入于 { $day }
web-dossier-reports = { $reports } 条举报
web-dossier-moderator = 管理员
web-dossier-banned = 已封禁（{ $term }）
web-dossier-silenced = 已禁言（{ $term }）
web-dossier-name-locked = 昵称已锁定（{ $term }）
web-dossier-profile = 公开主页
web-dossier-matches = 对局
web-dossier-untouchable = 只有站长才能处置管理员。
web-dossier-said = 发言记录
web-dossier-said-nothing = 该玩家没有发过言。
web-dossier-acts = 处置记录

## browser/orders

web-orders =
    { $count ->
        [0] 托管
       *[other] 托管（{ $count }）
    }
web-orders-about = 一轮到你就会自动执行，即使你不在线。别人看不到这些设置。
web-orders-standing = 自动应对
web-orders-ask = 无：每次都问我
web-orders-planned = 预走
web-orders-withdraw =
    { $last ->
        [yes] 撤回 { $move }
       *[no] 撤回 { $move } 及之后的预走
    }
web-orders-move = 预走一步
web-orders-add = 添加
web-orders-plan-help = 轮到你时，若符合规则就依次走出。你一旦手动行动，预走即失效。

## browser/paging

web-page-range = 第 { $from }–{ $to } 项，共 { $count } 项
web-page-previous = 上一页
web-page-next = 下一页
web-page-find = 查找玩家
web-page-nobody = 没有人叫这个昵称。

## browser/people

web-people-names = 昵称
web-people-unknown-id = 没有这位玩家。
web-people-unknown-name = 注册玩家和你遇到过的游客中，没有人叫“{ $name }”。
web-people-invite-by-name = 按昵称邀请
web-people-invite = 邀请
web-people-no-name = 请先输入玩家的昵称。

## browser/presets

web-presets = 玩法
web-preset-length = 约 { $minutes } 分钟
web-presets-change = 更改选项
web-presets-none = 这个游戏只有一种玩法，没有选项。

## browser/print

web-print-title = 打印来玩
web-print-lead = 这些游戏本来就是在桌上玩的。这里有纸牌、棋盘和规则的 PDF，图案与屏幕上的一样。
web-print-paper = 纸张
web-print-paper-name =
    { $paper ->
       *[a4] A4
        [letter] Letter
    }
web-print-paper-help = 请按实际大小打印，不要选“适合页面”。两种纸张印出的棋牌大小相同。
web-print-no-paper = 找不到网址中的这种纸张，请在下面选择。
web-print-decks = 牌组
web-print-decks-about = 每页八张牌，每张 73 × 92 毫米，含两张鬼牌、牌背和裁切线。请用厚纸双面打印，长边或短边翻转均可。
web-print-standard = 标准牌组
web-print-royal-ace = 皇家 A 牌组
web-print-500 = 500 牌组
web-print-zodiac = 星座牌组
web-print-boards = 菱形跳棋的棋盘
web-print-boards-about = 每种六页：完整棋盘、分成四块的原尺寸棋盘（孔距 20 毫米），以及六人份的棋子。
web-print-diamond = 菱形棋盘
web-print-classic = 传统棋盘
web-print-sheets = 规则单页
web-print-sheets-about = 每个游戏一页，上桌要知道的都在里面。

## browser/profile

web-profile-since =
    { $guest ->
        [yes] 游客，加入于 { $day }
       *[no] 加入于 { $day }
    }
web-profile-failed = 无法显示这位玩家
web-profile-holiday = 休假中，{ $day }返回。
web-profile-blocked = 你已拉黑这位玩家。
web-profile-recent = 最近的对局
web-profile-no-matches = 暂无。
web-profile-search = 搜索该玩家的全部对局
web-profile-rating = 等级分
web-profile-won = 胜
web-profile-lost = 负
web-profile-drawn = 和
web-profile-streak = 连胜
web-profile-best-streak = 最高连胜
web-profile-graph = { $matches } 场对局中，等级分从 { $from } 变为 { $to }
web-profile-rivalry = 与你交手
web-profile-higher = 你名次更高
web-profile-lower = 你名次更低
web-profile-level = 名次相同
web-profile-rivalry-help = 这里比较的是你们在每场已结束对局中的名次。三人及以上的对局中，名次较高的一方不一定是赢家。
web-profile-together = 你们的对局

## browser/puzzles

web-puzzle-title = 谜题
web-puzzle-terms = { $game } · 难度 { $rating }
web-puzzle-brief = 你的等级分 { $rating } · 连续 { $streak } 天
web-puzzle-not-shown = 无法显示这道谜题
web-puzzle-you = 你
web-puzzle-rival = 对手
web-puzzle-waste = { BOLD("废牌堆（从上往下）：") }{ $cards }
web-puzzle-stock = { BOLD("牌库（从上往下）：") }{ $cards }
web-puzzle-aside =
    { $passes ->
        [1] { BOLD("已搁置（还能翻一遍）：") }{ $cards }
       *[other] { BOLD("已搁置（留待后几遍）：") }{ $cards }
    }
web-puzzle-last-pass = 这是最后一遍。
web-puzzle-no-cards = 无
web-puzzle-feedback = 你的解答
web-puzzle-stage =
    { $stage ->
       *[begun] 请找出正确的走法。
        [right] 到目前都对，继续。
        [wrong] 不是这一步。
        [solved] 解开了！
        [shown] 答案：第 { $position }/{ $positions } 个局面。
    }
web-puzzle-unrated = 之前做过，不计等级分。
web-puzzle-rated = 首次解题：等级分 { $change }。
web-puzzle-reply = 对手{ $deed }
web-puzzle-tried = 你的走法：{ $advice }。
web-puzzle-answer =
    { $others ->
        [0] 正解：{ $advice }。
       *[other] 正解：{ $advice }。另有 { $others } 种走法也可以。
    }
web-puzzle-solution = 查看答案
web-puzzle-really-solution = 确定查看？
web-puzzle-counts-as-failed = 这道题将记为失败。
web-puzzle-again = 重来
web-puzzle-skip = 换一题
web-puzzle-next = 下一题
web-puzzle-no-other = 这是目前最适合你的一题。试试看，或换个游戏。
web-puzzle-your-rating = 你的等级分
web-puzzle-solved = 已解开
web-puzzle-solved-of = { $solved }/{ $tried }
web-puzzle-streak = 连续天数
web-puzzle-best-streak = 最长连续
web-puzzle-streak-means = 每天解开当日谜题，就能累积连续天数。每道题只有首次解答计入等级分。
web-puzzle-solved-today = 你已解开今日谜题。新题在 UTC 零点更新。
web-puzzle-more = 更多谜题
web-puzzle-rules = { $game }怎么玩

## browser/quick

web-quick-title = 快速匹配
web-quick-lead = 匹配等级分相近、规则和计时选择相同的玩家。
web-quick-preset = 规则：{ $name }，约 { $minutes } 分钟
web-quick-rated = 排位
web-quick-programs = 也匹配机器人账号
web-quick-programs-help = 即别人运行的程序，带有“机器人”标记。
web-quick-looking = 正在寻找对手：{ $terms }
web-quick-others = 另有 { $count } 人在等待
web-quick-held = 你最近多次在对局刚开始时离开，需要再等 { $time } 才能匹配。
web-quick-bots = 改和电脑玩
web-quick-cancel = 取消
web-quick-ended = 你的另一场实时对局已经开始，匹配已停止。
web-quick-go-to-match = 前往该对局
web-quick-back = 返回

## browser/recovery

web-recover-title = 找回账号
web-recover-by-code = 使用恢复码
web-recover-code = 恢复码
web-recover-code-help = 注册时保存的，或之后重新生成的恢复码。
web-recover-submit = 设置密码
web-recover-done = 密码已设置，其他设备已退出登录。
web-recover-by-mail = 使用邮箱
web-recover-mail-help = 你为账号验证过的邮箱。
web-recover-mail-submit = 发送链接
web-recover-mailed = 如果有账号验证过 { $address }，链接正发往该邮箱，一小时内有效。
web-recover-neither = 还有其他设备保持着登录？在那台设备的账号页面打开“安全”，用“转到手机”即可登录此设备。否则请联系本服务器的站长。
web-link-incomplete = 链接不完整。请重新打开，或把完整的链接复制到地址栏。
web-link-to-account = 前往账号页面
web-reset-title = 设置新密码
web-reset-lead = 其他设备将退出登录。
web-reset-again = 重新获取链接
web-confirm-title = 验证邮箱
web-confirm-done = 邮箱验证成功。
web-unsubscribe-title = 退订邮件通知
web-unsubscribe-why = 邮箱仍与账号绑定，依然可以用来重置密码。
web-unsubscribe-submit = 全部退订
web-unsubscribe-done = 今后不会再给你发送邮件通知。
web-link-choose = 选择要接收的通知
web-link-title = 在此设备上登录
web-link-replaces = 这个浏览器当前登录的是 { $name }。使用链接后，该玩家会在这里退出，改为登录生成链接的玩家。
web-link-loses = 这个浏览器当前是游客 { $name }，且已有一些对局。使用链接后会改为登录生成链接的玩家；除非这位游客也登录在其他设备上，否则你将永远失去这些对局。
web-link-stay = 保持当前身份
web-link-switch = 使用链接
web-link-done = 你已登录为 { $name }。

## browser/reference

web-reference-title = API 参考
web-reference-commands = WebSocket 命令
web-reference-messages = WebSocket 消息
web-reference-document = OpenAPI 文档
web-reference-search = 搜索
web-reference-routes = 路由
web-reference-needs-token = 需要 Bearer 令牌。
web-reference-types = 类型
web-reference-no-type = 找不到网址中的这个类型。
web-reference-or = { $first } 或 { $rest }
web-reference-and = { $first } 和 { $rest }
web-reference-list = { $type } 列表
web-reference-map = { $type } 映射
web-reference-anything = 任意值
web-reference-optional = 可选
web-reference-one-of = 以下之一
web-reference-with-fields = 包含 { $type } 的字段。

## browser/reports

web-line-mute = 屏蔽
web-line-mute-help = 在所有聊天中隐藏对方的发言。
web-line-muted = 已屏蔽 { $name }。可以在账号页面取消。
web-line-block = 拉黑
web-line-block-help = 同时禁止对方挑战你、关注你或与你同桌。对方不会收到通知。
web-line-blocked = 已拉黑 { $name }。可以在账号页面取消。
web-line-report-help = 交给管理员处理。
web-report = 举报
web-report-title = 举报 { $name }
web-report-subject = 举报内容
web-report-chat = 这条发言
web-report-name = 昵称
web-report-player = 行为
web-report-reason = 事情经过
web-report-remark = 补充说明（选填）
web-report-help = 只有管理员能看到举报，其中附有你的昵称和聊天记录。
web-report-submit = 提交举报
web-report-sent = 谢谢。管理员已收到你的举报，它将保留至 { $day }。
web-report-dossier = 查看对方档案

## browser/review

web-review = 复盘
web-review-close = 关闭复盘
web-review-working = 教练正在分析每一步…
web-review-summary = 总结
web-review-next =
    { $first ->
        [yes] 首个关键步
       *[no] 下个关键步
    }
web-review-graph = 胜率走势
web-review-seat-chance = { $name } { $percent }%
web-review-graph-value =
    { $moves ->
        [0] 开局时：{ $chances }
       *[other] 第 { $moves } 步后：{ $chances }
    }
web-review-fault =
    { $judgement ->
       *[inaccuracy] 第 { $move } 步，小失误
        [mistake] 第 { $move } 步，失误
        [blunder] 第 { $move } 步，严重失误
    }
web-review-better = 更好的走法：{ $advice }。
web-review-mattered =
    { $moves ->
        [0] 没有哪一步明显改变胜率。
       *[other] 有 { $moves } 步最为关键。
    }
web-review-yours =
    你{ $blunders ->
        [0] 没有严重失误
       *[other] 有 { $blunders } 次严重失误
    }，{ $mistakes ->
        [0] 没有一般失误
       *[other] 有 { $mistakes } 次失误
    }。
web-review-your-luck =
    { $luck ->
        [good] 牌运让你的胜率提高了 { $points }%。
        [bad] 牌运让你的胜率降低了 { $points }%。
       *[even] 你的运气不好不坏。
    }
web-review-key-moves = 关键步
web-review-counts = 各方表现
web-review-judgements =
    { $judgement ->
       *[inaccuracy] 小失误
        [mistake] 失误
        [blunder] 严重失误
    }
web-review-luck = 运气
web-review-luck-means = 运气指牌运带来的胜率增减。每一步只根据玩家当时能知道的信息来评判。

## browser/shared-table

web-shared-pick = 轮到你了，请选一个带标记的对象。
web-shared-press = 轮到你了，请选一种走法。
web-shared-choose = 请选一个亮起的位置。
web-shared-choose-or-pick = 请选一个亮起的位置，或带虚线边框的对象。
web-shared-which =
    { $mayGoOn ->
        [yes] 就这样走，或继续选亮起的位置。
       *[no] 选哪种走法？
    }
web-shared-stuck = 它现在走不了。
web-shared-no-move = 没有从那里开始的走法。
web-shared-not-there = 那里与这一步无关，请选一个亮起的位置。
web-shared-can-play = 还有可以走的步。
web-shared-moves = 可选走法
web-shared-cloth = 桌面上
web-shared-hand = { $owner } 的手牌
web-shared-holds = { $place }：{ $contents }
web-shared-owned = { $owner } 的{ $thing }
web-shared-back = 一张暗牌
web-shared-empty = 空
web-shared-face-down = { $cards } 张暗牌
web-shared-top =
    { $under ->
        [0] { $top }
       *[other] { $top }，下面还有 { $under } 张
    }
web-shared-noted = { $state }，标记为 { $note }
web-shared-touched = { $state }，上一步涉及此处
web-shared-target = { $state }。走到这里
web-shared-buried = 各牌堆（从上往下）
web-shared-toward = { BOLD($value) }/{ $goal }

## browser/story

web-term-rated = 排位
web-term-paused = 暂停至 { $day }
web-term-organiser = 房主：{ $name }
web-term-chat-seats = 仅玩家可聊天
web-term-chat-off = 禁止聊天
web-term-private = 私密
web-term-practice = 练习
web-term-assisted = 有辅助
web-term-deal =
    { $deal ->
       *[winnable] 有解牌局
        [daily] 每日牌局
    }
web-term-option = { $option }：{ $value }
web-verdict-aborted = 已中止
web-verdict-not-won = 未获胜
web-verdict-drawn = 和局
web-verdict-yours =
    { $tense ->
       *[present]
            { $count ->
                [1] 你赢了
               *[other] 你并列获胜
            }
        [past]
            { $count ->
                [1] 你赢了
               *[other] 你并列获胜
            }
    }
web-verdict-theirs =
    { $tense ->
       *[present] { $names } 获胜
        [past] { $names } 获胜
    }
web-ending-played-out = 对局正常结束。
web-ending-agreement = 双方同意和局。
web-ending-only-bots = 对局中只剩下电脑。
web-ending-no-deal = 没找到有解的牌局。
web-ending-expired = 房间长时间无人使用。
web-ending-deserted = 所有人都离开了房间。
web-ending-declined = 所有邀请都被拒绝或撤回。
web-ending-judged = 时间已到，按当时的局面裁定。
web-ending-operator = 站长结束了对局。
web-ending-unknown = 服务器结束了对局。
web-ending-resignation =
    { $who ->
        [you] 你认输了。
        [named] { $names } 认输了。
       *[unknown] 有人认输了。
    }
web-ending-time-out =
    { $who ->
        [you] 你超时了。
        [named] { $names } 超时了。
       *[unknown] 有人超时了。
    }
web-ending-no-first-move =
    { $who ->
        [you] 你没有及时走第一步。
        [named] { $names } 没有及时走第一步。
       *[unknown] 有人没有及时走第一步。
    }
web-ending-left =
    { $who ->
        [you] 你在对局正式展开前离开了。
        [named] { $names } 在对局正式展开前离开了。
       *[unknown] 有人在对局正式展开前离开了。
    }
web-ending-by-default = 所有对手都已出局或认输。
web-result = 结果
web-result-sealed = 其他桌还在打，牌局暂不公开。
web-result-rematch-shut = 他们的再战不开放观战。
web-result-to-rematch = 前往再战对局
web-result-new-deal = 重新发牌
web-result-rematch = 再战一局
web-result-step =
    { $isUp ->
        [yes] 升到 { $step } 级
       *[no] 试试 { $step } 级
    }
web-result-challenge = 再次挑战
web-result-daily-board = 今日榜单
web-result-rating = 等级分 { $rating }
web-series =
    { $draws ->
        [0] 连续交手第 { $number } 场：{ $tally }
       *[other] 连续交手第 { $number } 场：{ $tally }，{ $draws } 和
    }
web-series-wins = { $name } { $wins } 胜
web-result-counts = 成绩计入每日榜单。
web-barred-not-first = 未计入每日榜单：只计首次成绩。
web-barred-assisted = 未计入每日榜单：你用了提示或撤销。
web-barred-private = 未计入每日榜单：这是私密对局。
web-barred-aborted = 未计入每日榜单：对局已中止。
web-barred-overlapped = 未计入每日榜单：本局结束前你又开了一局。
web-barred-late = 未计入每日榜单：没有在当天完成。
web-row-waits-for-you = 正在等你
web-row-unavailable = 无法打开
web-row-your-turn = 轮到你了
web-row-lobby =
    { $joinable ->
        [yes] 加入 · { $taken }/{ $seats }
       *[no] 等待中 · { $taken }/{ $seats }
    }
web-row-invited = 已邀请：{ $names }
web-row-under-way =
    { $role ->
       *[watch] 观战 · 第 { $move } 步
        [hosting] 你是房主 · 第 { $move } 步
        [playing] 进行中 · 第 { $move } 步
        [out] 你已出局 · 第 { $move } 步
        [replaced] 电脑已接手 · 第 { $move } 步
    }

## browser/table

web-table = 桌面
web-table-pass = 过
web-table-draw = 摸牌
web-hint-pass = 过
web-hint-button = 选择“{ $move }”
web-hint-picks = 选择 { $picks }
web-hint-then = { $first }，然后 { $next }
web-outside-seats =
    { $varies ->
        [yes] { $fewest }–{ $most } 人
       *[no]
            { $most ->
                [1] 单人
               *[other] { $most } 人
            }
    }
web-table-cards = { $cards } 张牌
web-patience-stop = 结束并获胜
web-patience-end = 结束游戏
web-patience-give-up = 放弃
web-patience-really-stop = 确定结束？
web-patience-really-give-up = 确定放弃？
web-patience-can-play =
    { $winning ->
        [yes] 还有牌可出，可以拿到更高的分数。
       *[no] 还有牌可出，现在结束就输了。
    }
web-patience-can-draw =
    { $winning ->
        [yes] 还有牌可摸，可能拿到更高的分数。
       *[no] 还有牌可摸，现在结束就输了。
    }
web-patience-progress = { BOLD($cards) }/{ $goal } 张
web-patience-stock = { BOLD("牌库中：") }{ $cards }
web-hint-stop = 就此结束
web-patience-unit = 张
web-grid = 桌面上的牌
web-grid-zoom-out = 缩小
web-grid-fit = 显示整个桌面
web-grid-zoom-in = 放大
web-compass = 四个方向
web-compass-left = { BOLD("左 +1") } 红黑相间
web-compass-above =
    { $sameSuit ->
       *[yes] { BOLD("上 +1") } 同花色
        [no] { BOLD("上 +1") } 花色不限
    }
web-compass-below =
    { $sameSuit ->
       *[yes] { BOLD("下 −1") } 同花色
        [no] { BOLD("下 −1") } 花色不限
    }
web-compass-right = { BOLD("右 −1") } 红黑相间
web-grid-beside =
    { $side ->
       *[above] { $neighbour } 上方
        [below] { $neighbour } 下方
        [left] { $neighbour } 左侧
        [right] { $neighbour } 右侧
    }
web-grid-card = { $card }，位于 { $cell }
web-grid-card-badged = { $card }，位于 { $cell }，{ $meaning }
web-grid-lay = 放在 { web-grid-beside }，位置 { $cell }
web-hint-lay-beside = 把 { $card } 放在 { web-grid-beside }
web-hint-lay-at = 把 { $card } 放在 { $cell }
web-grid-pick =
    { $mayPass ->
        [yes] 轮到你了，请选一张牌，或者过牌。
       *[no] 轮到你了，请选一张牌。
    }
web-grid-can-found = 这张人头牌可以新开一个牌阵。
web-grid-choose = 请选一个亮起的格子。
web-grid-no-fit = 这张牌哪里都接不上。放进格子试试，就能知道原因。

## browser/terms

web-term-for-good = 永久
web-term-until = 至 { $time }

## browser/tomb

web-tomb-tagline = 单人接龙
web-tomb-blurb = 从 7 往上收，从 6 往下收，整副牌只翻一遍。
web-tomb-choose-or-turn =
    { $again ->
        [yes] 请选一个亮起的位置，或开始翻下一遍。
       *[no] 请选一个亮起的位置，或继续翻牌。
    }
web-tomb-choose = 请选一个亮起的位置。
web-tomb-pick = 带虚线边框的牌可以移动。
web-tomb-turn =
    { $again ->
        [yes] 点空牌库，开始翻下一遍。
       *[no] 请从牌库翻一张牌。
    }
web-tomb-stuck = 再也没有牌可以移动了。
web-tomb-hint-turn =
    { $again ->
        [yes] 把废牌堆翻回去，开始下一遍
       *[no] 从牌库翻一张牌
    }
web-tomb-hint-move = 把 { $card } 从{ $from }移到{ $to }
web-tomb-the-pile =
    { $place ->
       *[tomb] 陵墓
        [ne] 东北角
        [se] 东南角
        [sw] 西南角
        [nw] 西北角
        [n] 北格
        [e] 东格
        [s] 南格
        [w] 西格
        [sixes] 六点堆
        [waste] 废牌堆
    }
web-tomb-in-stock =
    { $passes ->
        [0] 牌库 { $cards } 张
       *[other] 牌库 { $cards } 张，还能翻 { $passes } 遍
    }
web-tomb-over-all = 所有牌都收完了。
web-tomb-over-short = 结束时，{ $goal } 张牌收了 { $score } 张。
web-tomb-pile =
    { $place ->
       *[tomb] 陵墓
        [ne] 东北角
        [se] 东南角
        [sw] 西南角
        [nw] 西北角
        [n] 北格
        [e] 东格
        [s] 南格
        [w] 西格
        [sixes] 六点堆
        [waste] 废牌堆
    }
web-tomb-holds = { web-tomb-pile }：{ $top }
web-tomb-takes = { web-tomb-pile }：{ $top }，下一张收 { $rank }
web-tomb-turn-over = 牌库已空：把废牌堆翻回去，开始下一遍
web-tomb-stock = 牌库，{ $cards } 张：翻一张

## browser/tournament-form

web-plan-title = 新比赛
web-plan-submit = 创建比赛
web-plan-name = 名称
web-plan-game = 游戏
web-plan-seats = 每桌人数
web-plan-format = 赛制
web-plan-rounds = 轮数
web-plan-rounds-help = 留空则自动取足以决出冠军的轮数，如 30 人打 6 轮。
web-plan-best-of = 每场对决的局数
web-plan-duplicate-help = 各桌的牌局相同，你和拿到同一手牌的人比成绩。
web-plan-untimed = 既不计时也不设每轮时限的话，一人缺席就会拖住整轮。
web-plan-more = 开始时间、时限与排位
web-plan-start = 开始时间
web-plan-start-help = 留空则手动开始。
web-plan-length = 时长
web-plan-limit = 每轮时限
web-plan-limit-help = 到时未结束的对局按当时的局面裁定。
web-plan-break = 局间休息
web-plan-rated-help = 对局计入等级分，电脑不能参赛。
web-plan-unit = { $field }：单位
web-plan-units =
    { $unit ->
        [seconds] 秒
       *[minutes] 分钟
        [hours] 小时
        [days] 天
    }

## browser/tournament-list

web-events-title = 比赛
web-events-lead = 选手通过链接报名，服务器负责编排对阵和计分。
web-events-new = 举办比赛
web-events-mine = 我的比赛
web-events-waiting = 报名中
web-events-playing = 进行中
web-events-finished = 已结束
web-events-none = 暂无。
web-events-older = 显示更早的
web-events-players = { $count } 名选手
web-events-state =
    { $status ->
        [waiting] 未开始
        [playing] 进行中
       *[other] 已结束
    }
web-events-round = 第 { $round } 轮
web-events-round-of = 第 { $round }/{ $rounds } 轮
web-format =
    { $format ->
        [swiss] 瑞士制
        [race] 同牌竞赛
        [round_robin] 循环赛
        [knockout] 淘汰赛
        [arena] 竞技场
       *[other] 比赛
    }
web-format-how =
    { $format ->
        [swiss] 每人每轮都上场，对手是积分相近的选手。
        [race] 每一轮所有人都玩同一个牌局。
        [round_robin] 每两人之间都要交手。
        [knockout] 输掉对决即被淘汰。
        [arena] 在时间结束前尽量多打。
       *[other] 由服务器编排对阵。
    }
web-events-rounds = { $rounds } 轮
web-events-best-of = { $count } 局制
web-events-seats = 每桌 { $seats } 人
web-events-duplicate = 复式
web-events-limit = 每轮 { $time }
web-span-seconds = { $count } 秒
web-span-minutes = { $count } 分钟
web-span-hours = { $count } 小时
web-span-days = { $count } 天

## browser/tournament

web-event-not-shown = 无法显示这场比赛
web-event-maybe-closed = 私密俱乐部的比赛仅成员可见。
web-event-organiser = 组织者：{ $name }
web-event-invite = 邀请选手
web-event-members-only = 只有 { $club } 的成员才能报名。
web-event-back = 返回比赛
web-event-to-standings = 前往比赛
web-event-over = 比赛已结束。
web-event-waiting = 等待开赛
web-event-paused = 已暂停
web-event-ending =
    { $ending ->
        [no_pairing] 已结束：无人可配对
        [stopped] 提前结束
        [cancelled] 已取消
       *[other] 已结束
    }
web-event-stage =
    { $left ->
        [0] 决赛
        [1] 半决赛
        [2] 四分之一决赛
       *[other] 第 { $round } 轮
    }
web-event-tables =
    { $count ->
        [0] 没有进行中的对局
       *[other] { $count } 桌正在对局
    }
web-event-starts-in = 距开赛 { $time }
web-event-next-in = 距下一批对局 { $time }
web-event-ends-in = 剩余 { $time }
web-event-own = 我的参赛情况
web-event-not-in = 你还没有报名参赛。
web-event-enter = 报名
web-event-enter-club = 加入俱乐部并报名
web-event-closed = 报名已截止。
web-event-in = 你已报名。请保持本页面打开，开赛时会自动带你入座。
web-event-bye = 你本轮轮空。请保持本页面打开，等待下一场对局。
web-event-at-table = 你的对局已开始。
web-event-to-table = 前往对局
web-event-missed = 你缺席了一场对局，已暂停为你配对。
web-event-withdrawn = 你已退赛。
web-event-removed = 组织者已将你移出。
web-event-out = 你已被淘汰。
web-event-return = 重返比赛
web-event-withdraw = 退赛
web-event-really-withdraw = 确定退赛？
web-event-withdraw-loses = 到下一局开始时，你的这场对决将被判负。
web-event-own-place = 你的名次：第 { $rank } 名，共 { $count } 人
web-run-title = 组织者
web-run-start = 开始
web-run-pause = 暂停
web-run-resume = 继续
web-run-paused = 进行中的对局照常，但不再配对。
web-run-end = 提前结束
web-run-cancel = 取消比赛
web-run-really-end = 确定结束？
web-run-end-warning = 未结束的对局按当前局面裁定。比赛无法重新开启。
web-run-cancel-warning = 比赛无法重新开启。
web-run-screen = 投屏
web-run-bots = 添加电脑
web-run-bots-count = 数量
web-run-bots-help = 留空则补满最后一桌。
web-run-help = 点昵称可移出该选手。更正结果请到“{ web-event-pairings }”。
web-run-remove = 移出比赛
web-run-really-remove = 确定移出？
web-run-let-back = 允许回来
web-run-let-back-named = 允许 { $name } 回来
web-run-let-back-done = { $name } 可以重新报名了。
web-run-removed = 已移出
web-run-correct = 更正
web-run-correct-named = 更正 { $names } 的结果
web-run-correct-title = 更正结果
web-run-correct-save = 保存结果
web-run-correct-ends = 这场对局仍在进行，保存后将立即结束。
web-run-correct-help = 对局本身的记录和等级分不会改变。
web-run-result = 结果
web-run-wins = { $name } 胜
web-run-draw = 和局
web-run-both-lose = 双方判负
web-run-points = { $name } 的积分（0 到 1）
web-event-show = 显示
web-event-players = 选手
web-event-standings = 积分榜
web-event-nobody = 还没有人报名。
web-event-place = 名次
web-event-player = 选手
web-event-points = 积分
web-event-profile = 主页
web-event-podium = 领奖台
web-event-podium-more = 及另外 { $count } 人
web-event-own-points = { $points } 分
web-entrant-state =
    { $state ->
        [withdrawn] 已退赛
        [paused] 已暂停
        [removed] 已移出
       *[other] 已淘汰
    }
web-tiebreak =
    { $tiebreak ->
        [buchholz] 对手分
        [sonneborn_berger] 索伯分
        [wins] 胜局
        [score] 得分
       *[other] 小分
    }
web-tiebreak-short =
    { $tiebreak ->
        [buchholz] 对手分
        [sonneborn_berger] 索伯分
       *[other] { web-tiebreak }
    }
web-tiebreak-how =
    { $tiebreak ->
        [buchholz] { BOLD("对手分") }（Buchholz）：你所有对手的积分之和。多人桌取对手的平均分。
        [sonneborn_berger] { BOLD("索伯分") }（Sonneborn–Berger）：算法同对手分，但每项要乘以你在该局拿到的积分。
        [wins] { BOLD("胜局") }：你获胜的对局数。
        [score] { BOLD("得分") }：你在游戏中的得分之和。
       *[other] 本页面无法识别的一种小分。
    }
web-event-pairings = 对阵
web-event-round = 轮次
web-event-bracket = 晋级图
web-event-from-round = 起始轮次
web-event-undecided = 待定
web-event-through = 晋级
web-pairing-bye = 轮空
web-pairing-playing = 进行中
web-pairing-sealed = 等待其他桌
web-pairing-watch = 观战
web-pairing-play = 进入
web-pairing-replay = 回放
web-pairing-link = { $action }：{ $names }
web-pairing-note =
    { $note ->
        [no_show] 缺席
        [judged] 按局面裁定
        [void] 已中止，按和局计
        [corrected] 已更正
       *[other] 特殊结果
    }
web-event-about = 赛制说明
web-scoring-duel = 获胜或轮空得 1 分，和局得半分。
web-scoring-places = 按你胜过同桌对手的比例得分：第一名得 1 分，最后一名得 0 分。
web-scoring-duplicate = 同一轮各桌的牌局相同。你和拿到同一手牌的人比较，按胜过的比例得 0 到 1 分。最后一桌结束后公布牌局和积分。
web-scoring-race = 按你胜过其他选手的比例得 0 到 1 分：先比是否获胜，再比进度，获胜者之间比速度。最后一名选手结束后公布牌局和积分。
web-scoring-deals = 所有人按相同顺序玩相同的牌局，每赢一局得 1 分。
web-scoring-ties = 对决打平时最多加赛两局，仍打平则种子序号靠前者晋级。
web-scoring-no-show = 缺席的对局判负，在你重返比赛前不再为你配对。
web-scoring-tiebreaks = 积分相同时，依次比较：
web-event-export = 导出 { $kind }
web-event-on-screen = 投屏显示
web-screen-join = 扫码报名
web-screen-follow = 扫码看赛况
web-screen-full = 全屏
web-screen-hold = 停在本页

## browser/ui

web-loading = 加载中…
web-try-again = 重试
web-back-to-games = 返回游戏列表
web-part-not-loaded = 这部分内容加载失败。
web-part-reload = 刷新
web-copied = 已复制。
web-copy-by-hand = 请手动复制：{ $text }
web-qr-code = 邀请链接的二维码
web-bot-levels = 电脑难度
web-game-tabs = 游戏
web-bot-level =
    { $level ->
        [easy] 简单
       *[normal] 普通
        [hard] 困难
    }
web-ladder-step =
    { $standing ->
        [suggested] { BOLD($step) } 级 · 推荐
        [beaten] { BOLD($step) } 级 · 已战胜
       *[untried] { BOLD($step) } 级
    }
web-ladder-spoken =
    { $standing ->
        [suggested] 第 { $step } 级，共 { $steps } 级，{ web-bot-level }，推荐
        [beaten] 第 { $step } 级，共 { $steps } 级，{ web-bot-level }，已战胜
       *[untried] 第 { $step } 级，共 { $steps } 级，{ web-bot-level }
    }
web-game-tab =
    { $game ->
       *[combat] { $long }跳棋
        [fantan] { $long }排七
        [baseball] { $long }棒球
        [cornerstones] 基石接龙
        [tomb] { $long }陵墓
    }
    .long =
        { $game ->
           *[combat] 菱形
            [fantan] 分支
            [baseball] 菱形
            [tomb] 拿破仑
        }
web-password-field-help = 至少 8 个字符。
web-password-field-show = 显示密码
web-password-field-again = 再输入一次
web-password-fields-differ = 两次输入的密码不一致。
web-name-guest = 游客
web-name-program = 机器人
web-name-seat = 座位 { $seat }
web-name-bot =
    { $level ->
        [easy] 简单电脑
       *[normal] 普通电脑
        [hard] 困难电脑
    }
web-name-bot-numbered = { web-name-bot } { $number }
web-name-step = { $step } 级
web-name-stand-in = 电脑（代 { $name }）
web-seat-mark =
    { $seat ->
        [1] 座位 1，菱形
        [2] 座位 2，圆环
        [3] 座位 3，三角
        [4] 座位 4，十字
        [5] 座位 5，月牙
        [6] 座位 6，方形
        [7] 座位 7，星形
        [8] 座位 8，条纹
       *[other] 座位 { $seat }
    }
web-clock-none = 不限时
web-clock-days = 每步 { $days } 天
web-clock-minutes =
    { $increment ->
        [0] { $minutes } 分钟
       *[other] { $minutes } 分钟 + { $increment } 秒
    }
web-clock-seconds =
    { $increment ->
        [0] { $seconds } 秒
       *[other] { $seconds } 秒 + { $increment } 秒
    }
web-days-and-hours = { $days }天{ $hours }时

## terminal/account

term-account-recover = 忘记密码
term-account-preferences = 挑战与通知
term-account-email = 邮箱地址
term-account-holiday = 休假
term-account-devices = 设备：转到手机，或下线某台设备
term-account-recovery-code = 生成新恢复码
term-account-use-link = 使用邮件或其他设备给出的链接
term-account-bot = 将此账号标记为机器人
term-go-ahead = 继续
term-recovery-title = 恢复码
term-recovery-code = 你的恢复码：{ $code }
term-recovery-code-advice = 请妥善保管。凭它和你的昵称就能重设密码，它只显示这一次。
term-recovery-replaces = 原有的恢复码（如果有）将失效。
term-ask-recovery-code = 恢复码：
term-no-recovery-code = 标准输入中缺少恢复码这一行
term-recover-by-code = 使用恢复码
term-recover-by-mail = 通过邮件获取链接
term-recover-name = 账号的昵称。
term-recover-code = 不区分大小写，连字符可以省略。
term-recover-address = 账号验证过的邮箱。
term-set-password = 设置新密码
term-reset-asked = 如果有账号验证过 { $address }，链接正发往该邮箱。
term-reset-next = 使用方法：lozenge recover 'LINK'
term-use-link = 使用链接
term-field-link = 链接
term-link-meaning = 请粘贴邮件或其他设备给出的完整链接。
term-bad-link = 链接不对。正确的链接以 # 加一串代码结尾。
term-other-link =
    { $page ->
        [link] 该链接用于登录设备，请交给 `lozenge login`
        [reset] 该链接用于设置新密码，请交给 `lozenge recover`
       *[other] 该链接与邮箱有关，请交给 `lozenge account email`
    }
term-devices = 设备
term-device-add = 在其他设备上登录
term-device-used = 最近使用 { $moment }
term-device-logged-out = 该设备已退出登录。
term-device-link-advice = 在另一台设备上扫码或打开链接，也可以把它交给 `lozenge login`。它能让一台设备登录你的账号，有效期至 { $moment }，请勿给别人看。
term-device-link-local = 这个地址只有本机能访问。要用手机，请用 --server 指定手机能访问的地址。
term-qr-too-large = 窗口太小，显示不下二维码。
term-email-title = 邮箱
term-email-none = 你还没有填写邮箱。
term-email =
    { $state ->
        [queued] { $address } 尚未验证，验证链接即将发出。
        [delayed] { $address } 尚未验证。邮件服务器暂时不可用，恢复后会发出链接。
        [refused] 邮件服务器拒绝了 { $address }。
        [sent] { $address } 尚未验证，验证链接已发出。
        [confirmed] { $address } 已验证。
       *[other] { $address }
    }
term-email-next = 打开链接即可验证，或运行：lozenge account email 'LINK'
term-email-confirmed = 邮箱验证成功。
term-email-stopped = 今后不会再发送邮件通知。
term-no-mail = 本服务器不发送邮件。
term-email-paste = 粘贴验证链接
term-email-set = 填写邮箱
term-email-remove = 移除邮箱
term-mail-link = 发送链接
term-field-address = 邮箱地址
term-address-meaning = 用于在你不在线时接收通知，以及找回密码。
term-preferences = 挑战与通知
term-save = 保存
term-saved = 设置已保存。
term-challengers =
    { $who ->
        [registered] 注册玩家和好友
        [friends] 你关注的人
        [nobody] 不允许
       *[anyone] 所有人
    }
term-who-may-challenge = 谁可以挑战你：{ $who }
term-shown-online =
    { $shown ->
        [yes] 关注你的人能看到你在线或正在对局。
       *[no] 没有人能看到你在线或正在对局。
    }
term-field-challengers = 谁可以挑战
term-challengers-meaning = 谁可以挑战你。被你拉黑的人始终不能。
term-field-show-online = 显示在线状态
term-show-online-meaning = 关注你的人能否看到你在线或正在对局。
term-channel-none = 不通知
term-channel-inbox = 收件箱
term-channel-push = 推送
term-channel-email = 邮件
term-kind =
    { $kind ->
        [your_turn] 轮到你了
        [time_low] 时间不多了
        [challenge] 收到挑战
        [challenge_declined] 挑战被拒绝
        [match_began] 对局开始
        [match_ended] 对局结束
       *[moderated] 受到管理员处置
    }
term-kind-meaning =
    { $kind ->
        [moderated] 通知方式。无论怎么选，收件箱都会显示这类通知。
       *[other] 通知方式。推送发往已授权的浏览器，邮件发往已验证的邮箱。
    }
term-holiday-title = 休假
term-holiday-left = 今年的 { $days } 天假期还剩 { $left } 天。
term-holiday-on = 你正在休假，至 { $day } 零点（UTC）。{ $left }
term-holiday-off = 你没有在休假。{ $left }
term-holiday-meaning = 休假期间，你按天计时或不限时的对局会暂停。对手能看到你的返回日期。
term-holiday-take = 开始休假
term-holiday-change = 更改返回日期
term-holiday-end = 立即返回
term-field-back-on = 返回日期
term-back-on-meaning = UTC 日期（如 2026-03-01）或时长（如 5d）。
term-mark-as-bot = 标记为机器人
term-bot-meaning = 用于由程序操作的账号。标记会显示在昵称旁，且无法取消。
term-bot-confirm = 这会把 { $name } 永久标记为机器人，确认请加 --yes

## terminal/clubs

term-club-title = { $name }（俱乐部代码：{ $code }）
term-club-members = { $members } 名成员
term-club-closed =
    { $closed ->
        [yes] 私密
       *[no] 公开
    }
term-role =
    { $role ->
        [organiser] 组织者
        [removed] 已移出
       *[member] 成员
    }
term-own-role =
    { $role ->
        [organiser] 你是组织者。
        [removed] 组织者已将你移出。
       *[member] 你是成员。
    }
term-member-silenced = 已禁言
term-member-managed = 代管
term-club-standings-empty = 俱乐部还没有打完的对局。
term-bad-club = 请用代码、链接或 ID 指定俱乐部；已加入的也可以用名称
term-several-clubs = 你有多个俱乐部叫 { $name }，请指定其中之一：{ $ids }
term-clubs-empty = 还没有俱乐部。创建一个：lozenge club create NAME
term-club-join = 在终端加入：lozenge club join { $invite }
term-club-code-hidden = 只有组织者才有私密俱乐部的链接
term-club-lobbies-empty = 没有等待中的房间。创建一个：lozenge host combat --club { $club }
term-club-left = 你已退出俱乐部。
term-disband-confirm = 这会永久解散 { $club }，确认请加 --yes
term-club-disbanded = 俱乐部已解散。
term-names-ask = 请输入或粘贴昵称，每行一个，然后按 Ctrl-D。
term-names-too-long = { $file } 太长，不像是昵称列表
term-names-not-text = { $file } 不是 UTF-8 文本
term-slip-club = 俱乐部
term-slip-server = 登录网址
term-slips-once = 密码只显示这一次，不过你可以重设。
term-managed-delete-confirm = 这会永久注销 { $name } 的账号，确认请加 --yes
term-managed-deleted = { $name } 的账号已注销。
term-home-clubs = 俱乐部
term-home-clubs-meaning = 你加入的俱乐部，以及公开的俱乐部。
term-clubs-none = 还没有俱乐部。
term-club = 俱乐部
term-club-become-member = 加入
term-club-invite = 邀请成员
term-club-settings = 设置
term-club-leave = 退出
term-club-disband = 解散
term-club-lobbies-none = 没有等待中的房间。
term-club-new = 创建俱乐部
term-club-save = 保存
term-club-name-meaning = 最多 60 个字符。
term-field-closed = 私密
term-club-closed-meaning = 外人看不到私密俱乐部，凭代码才能加入。
term-club-chat-meaning = 俱乐部的房间里能否聊天。
term-field-new-code = 更换代码
term-club-new-code-meaning = 旧链接将随之失效。
term-leave-question = 退出 { $club }？
term-disband-question = 永久解散 { $club }？
term-members = 成员
term-members-advice = 按昵称列表批量创建账号：lozenge club accounts add { $club }
term-member-profile = 查看主页
term-member-silence = 在俱乐部的房间禁言
term-member-unsilence = 解除禁言
term-member-promote = 设为组织者
term-member-demote = 设为普通成员
term-member-remove = 移出俱乐部
term-member-readmit = 允许重新加入
term-member-reset = 重置密码
term-member-delete = 注销账号
term-reset-question = 重置 { $name } 的密码？旧密码将失效。
term-delete-question = 永久注销 { $name } 的账号？

## terminal/coach

term-bad-move-number = 请给出步数，从 1 算起
term-bad-puzzle = 请写 daily、next、游戏名或谜题 ID
term-no-puzzles-of = { $game }没有谜题
term-no-such-puzzle = { $name } 不是游戏名，按 ID 也获取不到
term-not-finished =
    { $status ->
        [aborted] 对局已中止，没有结果可供复盘
        [waiting] 保存时对局还没开始
       *[playing] 保存时对局仍在进行
    }
term-review-stopped = 复盘没做完就停止了
term-practice-no-seat = 座位号是 0 到 { $last }
term-practice-needs-input = 你的走法要从标准输入读取，所以对局记录必须放在文件里
term-practice-over = 游戏到那里已经结束，请选更早的一步
term-practice-no-undo = 你还没有走过
term-review = 复盘
term-review-progress = 正在复盘 [{ $bar }] { $percent }%
term-percent = { $percent }%
term-review-moves = { $moves } 步
term-review-chances = { $name }：胜率从 { $from }% 到 { $to }%
term-review-counts = { $blunders } 次严重失误，{ $mistakes } 次失误，{ $inaccuracies } 次小失误
term-review-luck = 运气 { $luck }%
term-review-luck-meaning = 运气指牌运带来的胜率增减。每一步只根据该方当时能知道的信息来评判。
term-review-key-moves =
    { $moves ->
        [0] 没有哪一步损失太大。
       *[other] 关键的 { $moves } 步（▲）
    }
term-review-verdict =
    { $kind ->
        [blunder] 第 { $number } 步，{ $name }：{ $notation } 是严重失误，损失 { $loss }% 的胜率。
        [mistake] 第 { $number } 步，{ $name }：{ $notation } 是失误，损失 { $loss }% 的胜率。
        [inaccuracy] 第 { $number } 步，{ $name }：{ $notation } 是小失误，损失 { $loss }% 的胜率。
        [best] 第 { $number } 步，{ $name }：{ $notation } 也是教练的选择。
       *[good] 第 { $number } 步，{ $name }：{ $notation } 损失不大。
    }
term-review-reason = { $reason }。
term-review-played = 实战
term-review-better = 更好
term-review-coachs = 教练
term-review-better-marked = 更好的走法：{ $notation }。
term-review-to-see = 查看局面：lozenge analyse { $source } --move { $number }
term-review-to-practise = 重走这一步：lozenge practise { $source } --move { $number }
term-review-orders = `review { $number }` 显示这一步的局面，`practise { $number }` 重走这一步。
term-review-working = 复盘中 { $percent }%
term-review-heading = 胜率，{ $ply } / { $last }
term-review-no-key-move = 没有哪一步损失太大。
term-review-summary = 总结
term-does-review = 复盘
term-does-play-on = 接着玩
term-does-next-key-move = 下个关键步
term-does-summary = 总结
term-button-review = 复盘
term-button-source = 返回复盘
term-practice-you = 你
term-practice-thinking = 思考中…
term-practice-won = 你赢了
term-practice-undo = 撤销你的上一步
term-practice-again = 请输入 `undo` 或 `quit`。
term-desk-your-move = 轮到你了。
term-desk-over = 已经结束了（`help` 列出所有可输入的内容）
term-desk-quit = 退出
term-home-puzzles = 谜题
term-home-puzzles-meaning = 今日谜题，以及更多适合你水平的题。
term-puzzle-title =
    { $daily ->
        [yes] 今日谜题 { $id }：{ $game }，难度 { $rating }
       *[no] 谜题 { $id }：{ $game }，难度 { $rating }
    }
term-puzzle-rival = 对手
term-puzzle-tried =
    { $outcome ->
        [solved] 你之前解开过这道题，不计等级分。
       *[failed] 你之前做过这道题，不计等级分。
    }
term-puzzle-right = 正确，继续。
term-puzzle-wrong = { $notation } 不对。
term-puzzle-solved = 解开了！
term-puzzle-answers =
    { $count ->
        [1] 正解是 { $moves }。
       *[other] 这些走法都对：{ $moves }。
    }
term-puzzle-rating = 你的等级分 { $rating }
term-puzzle-streak = 连续 { $days } 天
term-puzzle-tally = 共做 { $tried } 题，一次解开 { $solved } 题。最长连续 { $best } 天。
term-puzzle-try-again = 换一步试试，或输入 `solution`。
term-puzzle-what-next = 请输入 `next`、`again` 或 `quit`。
term-puzzle-order-solution = 放弃并查看答案
term-puzzle-order-again = 重做这道题
term-puzzle-order-next = 换下一题
term-puzzle-daily =
    { $solved ->
        [yes] 今日谜题（已解开）
       *[no] 今日谜题
    }
term-puzzle-next = 下一道适合你水平的题
term-puzzle-next-of = 下一道{ $game }题
term-puzzle-by-id = 按 ID 查找谜题
term-puzzle-id = ID
term-puzzle-id-meaning = 见谜题的标题。
term-puzzle-lead-solution = 答案
term-puzzle-lead-missed = 再试一次
term-does-next-puzzle = 下一题
term-does-again = 重来
term-button-solution = 答案
term-button-next-puzzle = 下一题

## terminal/commands

term-failed = lozenge: { $error }
term-advice-log-in = 登录已过期或已被下线。重新登录：lozenge login NAME
term-advice-register = 要当组织者，请先设置密码：lozenge register NAME
term-advice-start-server = 要在本机启动服务器，请运行 `lozenge-server`（源码中用 `cargo run`）。
term-advice-other-server = 要使用其他服务器，请加 `--server HOST:PORT` 或设置 LOZENGE_SERVER。
term-error-cause = { $error }：{ $cause }
term-error-unreachable = { $server } 上没有服务器响应：{ $reason }
term-error-lost = 与服务器的连接已断开：{ $reason }
term-error-unexpected = 收到的响应不像来自本客户端支持的 Lozenge 服务器：{ $reason }
term-error-backlog = 等待服务器处理的命令太多
term-error-invite = 请用邀请码（6 位或 8 位字母和数字）或 ID 指定对局
term-cannot-read = 无法读取 { $file }
term-cannot-write = 无法写入 { $file }
term-bad-clock = 请写分钟+秒（5+3 或 30s+1）、每步天数（3d）或 none
term-bad-level = 电脑难度只能是 easy、normal 或 hard
term-bad-strength = 电脑难度只能是 easy、normal、hard，或 { $bottom } 到 { $top } 的级别
term-mixed-steps = 创建房间时，电脑要么都用同一级别，要么都用难度名；其余的请进房间后用 `bot LEVEL` 添加
term-bad-format = 格式只能是 ndjson、csv 或 seats-csv
term-bad-day = 日期请写成年-月-日，如 2026-03-01
term-bad-return = 返回日期请写成年-月-日（如 2026-03-01）或时长（如 5d）
term-bad-span = 请写小时数、天数或周数，如 12h、3d 或 2w
term-bad-profile = 配置名须由 1 到 32 个字母、数字、空格、`-` 或 `_` 组成
term-bad-word = 无法识别 `{ $word }`，应为 { $known } 之一
term-several-guests = 有多位游客叫 { $name }，请指定其中之一：{ $ids }
term-lobbies-empty = 没有等待中的房间。可以用 `lozenge host combat` 创建一个。
term-live-empty = 没有进行中的公开对局。
term-matches-empty = 你没有未结束的对局。
term-history-empty = 没有找到对局。
term-history-more = 查看更多请加 --cursor { $cursor }
term-unavailable = 无法打开
term-unavailable-because = { $game }：{ $reason }
term-status =
    { $status ->
        [waiting] 等待中
        [playing] 进行中
        [aborted] 已中止
       *[finished] 已结束
    }
term-nothing-to-resume = 你没有未结束的对局，试试 `lozenge play combat`
term-ratings-empty = 还没有排位对局。
term-versus = { $player } 对 { $opponent }
term-versus-all = 全部
term-versus-note = 无论几人同桌，名次高于对方即算获胜。
term-games-alone = { $id }：{ $name }，单人
term-games-seats = { $id }：{ $name }，{ $min } 到 { $max } 人
term-games-exactly = { $id }：{ $name }，{ $seats } 人
term-games-offline = 这些是内置游戏。服务器 { $server } 没有响应，上面可能还有其他游戏。
term-unknown-game = 未知游戏 { $name }：可选的有 { $games }
term-unknown-game-offline = 未知游戏 { $name }：可选的有 { $games }；服务器 { $server } 没有响应，上面可能还有其他游戏
term-games-preset = --preset { $id }
term-games-option = -o { $option }=…  { $meaning }
term-games-default = { $values }；默认为 { $default }
term-games-no-default = { $values }；默认不设置
term-no-such-source = { $source } 不是文件，按对局也获取不到
term-replay-too-short = 对局记录只有 { $moves } 步
term-no-rules = 本程序没有 { $game } 的规则，无法推算局面
term-no-rules-try-match = { $reason }；给 `lozenge replay`、`analyse` 或 `practise` 指定对局 { $id }，即可向其服务器查询
term-replay-unchecked = { $standing }。据服务器所述，共 { $moves } 步。
term-replay-needs-screen = --step 只能在全屏模式下使用
term-replay-seat = { $name }：{ $standing }
term-replay-to-move = 轮到 { $name }
term-replay-checked = { $standing }。已核对 { $moves } 步。
term-hint-too-late = 游戏已结束，没有可走的步了
term-verify-no-proof = 对局记录里没有证明
term-verify-passed = 通过  { $check }
term-verify-secret = 秘密值与承诺值 { $commitment } 相符
term-verify-seed = 种子可由秘密值和随机数推出
term-verify-redeals = 为找到有解的牌局，服务器跳过了 { $deals } 个牌局
term-verify-moves = 每一步都符合规则（共 { $moves } 步）
term-verify-witnessed = 你先看到该承诺值，才提交随机数，且随机数已计入种子
term-verify-not-witnessed = 此配置没有提交随机数，无法证实承诺值是何时给出的
term-verify-no-rules = 牌局与承诺相符，但无法核对走法：本程序没有 { $game } 的规则
term-verified = 验证通过。
term-verify-daily-nonce = 每日牌局不应有随机数，否则各人的牌局就不一样了
term-verify-unasked-redeals = 没有人要求有解牌局，服务器却跳过了 { $deals } 个牌局
term-verify-wrong-scores = 结果中的得分与走法推算的不符
term-verify-wrong-winners = 结果中的胜者与走法推算的不符
term-verify-other-commitment = 承诺值不是当初给你看的 { $commitment }
term-verify-nonce-left-out = 种子里没有你提交的随机数（除非你的另一台设备先提交了）
term-export-held-back = 有 { $matches } 场对局暂未导出。对局未结束或其他桌还在打同一牌局时没有记录，每日牌局则要等当天（UTC）结束。可用 `lozenge history` 列出它们。
term-export-account-held-back = 有 { $matches } 场对局暂未完整导出。对局未结束或其他桌还在打同一牌局时没有记录，每日牌局则要等当天（UTC）结束。第一行包含你能看到的部分。
term-export-interrupted = 已中断，{ $file } 保持原样
term-export-saved = 已保存 { $file }。
term-export-progress = [{ $bar }] { $done }/{ $total }，剩余 { $time }
term-export-lines = { $done } 行

## terminal/games

term-cards-laid = 已摆 { $laid }/{ $goal } 张
term-pick-revival = 选一个棋孔复活王棋，或跳过
term-pick-peg = 选一枚棋子
term-pick-stock-or-card = 翻牌，或选一张牌
term-pick-card = 选一张牌
term-pick-place = 选择放到哪里
term-confirm-give-up = 放弃？
term-confirm-stop = 还有牌可出，仍要结束？
term-stock = 牌库 { $cards }
term-stock-in-order = 牌库（从上往下）：{ $cards }
term-hand = 手牌：
term-elements = ♣ 火象，♦ 土象，♥ 水象，♠ 风象
term-sign =
    { $sign ->
        [aries] 白羊座
        [taurus] 金牛座
        [gemini] 双子座
        [cancer] 巨蟹座
        [leo] 狮子座
        [virgo] 处女座
        [libra] 天秤座
        [scorpio] 天蝎座
        [sagittarius] 射手座
        [capricorn] 摩羯座
        [aquarius] 水瓶座
       *[pisces] 双鱼座
    }
term-signs-legend = J、Q、K 是星座牌：{ $elements }
term-signs = 星座牌：{ $signs }（{ $elements }）
term-button-allow = 放行
term-button-relief = 换投
term-button-base = 换垒牌
term-button-earth = 土象
term-button-new-foundation = 新开牌阵
term-button-move =
    { $notation ->
        [pass] 过
        [draw] 摸牌
        [stop] 结束
       *[other] { $notation }
    }
term-button-challenge = 拦截
term-button-cancel = 否决
term-button-discard = 弃牌
term-button-air = 风象
term-button-hit = 击球
term-button-sacrifice = 牺牲打 { $base }
term-button-steal = 从{ $base }盗垒
term-button-pickoff = 牵制{ $base }
term-button-force = 封杀{ $base }
term-button-peek = 窥牌
term-combat-out = 已出局
term-combat-distance = 还差 { $distance }
term-combat-across = 到达 { $supers }/{ $goal }
term-combat-truce =
    { $turns ->
        [0] 休战
       *[other] { $turns } 回合后休战
    }
term-combat-lost = 丢 { $supers } 枚王棋
term-turns-left = 剩 { $turns } 回合
term-fantan-counts-as = { $card } 当作 { $rank }
term-fantan-round = 第 { $round } 盘，目标 { $target }
term-fantan-penalty-deck = 罚牌堆 { $cards }
term-fantan-forced = 必须出牌或摸牌
term-cards-held = { $cards } 张牌
term-fantan-points = { $points } 分
term-cornerstones-facts = 第 { $pass }/{ $passes } 遍 · 牌库 { $stock } · 搁置 { $aside }
term-cornerstones-legend = 2? 此处要 2 · ○ 你的牌可放 · 2○ 两者皆是
term-cornerstones-aside = 已搁置（按再次出现的顺序）：{ $cards }
term-cornerstones-won = 已获胜
term-cornerstones-winning = 随时结束都算获胜
term-cornerstones-lay-and-build = 获胜还需：摆 { $short } 张，接上 { $cards }
term-cornerstones-lay = 获胜还需：摆 { $short } 张
term-cornerstones-build = 获胜还需：接上 { $cards }
term-cornerstones-high = 作最大：{ $cards }
term-tomb-stock = 牌库 { $cards }
term-tomb-turn-over = 翻回牌库
term-tomb-passes = 废牌堆还能翻回 { $passes } 次
term-tomb-next = 牌库接下来：
term-tomb-under-waste = 废牌堆下层：
term-tomb-waste = 废牌堆（从上往下）：{ $cards }
term-tomb-wants = { $pile } → { $rank }
term-tomb-full = { $pile } 已满
term-tomb-holds =
    { $pile ->
        [sixes] sixes { $cards }
       *[waste] waste { $cards }
    }
term-baseball-visitors = 客队
term-baseball-hosts = 主队
term-baseball-runs = R
term-baseball-top = 第 { $inning } 局上半
term-baseball-bottom = 第 { $inning } 局下半
term-baseball-outs = { $outs } 出局
term-baseball-challenged = { $side }：{ $event }。遭 { $card } 拦截，牌力 { $value }
term-baseball-last-discard = 最近弃牌 { $card }
term-baseball-known = { $side }持有 { $cards }
term-baseball-peeked = 牌库顶，从 1 起：
term-baseball-both-sides = 双方，{ $score }
term-baseball-cost-water = 对方的行动无效，你的回合继续
term-baseball-cost-king = 行动无效；你结束回合并摸一张，对方弃一张
term-baseball-cost-relief = 弃这两张再摸两张，用掉本回合
term-baseball-pick-order = 给牌库顶的牌排序
term-baseball-pick-discard = 选一张牌弃掉
term-baseball-pick-answer = 放行，或选一张牌
term-baseball-pick-bat = 你在进攻：选一张牌
term-baseball-pick-field = 你在防守：选一张牌
term-baseball-pick-deed = 选择打法
term-baseball-pick-other = 选另一张牌
term-baseball-pick-base = 选一个垒
term-baseball-pick-rank = 选择点数
term-shared-pick-first = 选择要出什么
term-shared-pick-next = 选择下一项
term-shared-pick-move = 选择走法
term-shared-pick-either = 确定走法，或继续选择
term-shared-hand-of = 座位 { $seat }：
term-shared-under = { $pile }下层：
term-shared-seat = 座位
term-shared-cards = 牌数
term-shared-count = { $name } { $value }
term-shared-count-of = { $name } { $value }/{ $goal }
term-shared-named = { $name }：{ $what }
term-shared-rows = { $name }，逐行：
term-shared-board = { $name }：
term-shared-top =
    { $under ->
        [0] { $card }
       *[other] { $card }，下面还有 { $under } 张
    }
term-shared-face-down =
    { $cards ->
        [0] 空
       *[other] { $cards } 张暗牌
    }
term-shared-owner = 座位 { $seat }
term-shared-vacant = 空
term-shared-piece-of = 座位 { $seat } 的{ $piece }
term-shared-whole-pile = { $pile }（从上往下）：{ $cards }
term-shared-lines = { $board }上的连线：{ $lines }
term-shared-in-words = 桌面的文字描述

## terminal/identity

term-unknown-here = { $server } 上还没有你的身份：先玩一局，或使用 `lozenge login NAME`
term-new-guest = 服务器上已没有 { $name }，你现在是新游客。
term-bad-token = 无法使用 LOZENGE_TOKEN
term-name-is-registered = 你已登录为 { $name }：请使用 `lozenge account rename`，或换一个 --profile
term-guest-renamed = { $old } 已改名为 { $new }。要以另一位玩家的身份玩，请用 --profile。
term-was-logged-out = { $name } 已退出登录（被其他设备下线或长期未使用）：请使用 `lozenge login`，或用 `lozenge logout` 改当游客
term-guest-stays = 游客身份下的对局不会带过去。它们留在本机，退出登录后即可恢复。
term-cannot-keep-nonce = 无法把你的随机数保存到 { $file }
term-no-settings-folder = 没有存放设置的文件夹：请设置 LOZENGE_CONFIG_DIR
term-profile-too-large = 文件超过 1 MiB，配置不会这么大
term-profile-damaged = { $file } 已损坏；请修复，或把它移走以重新开始
term-profile-too-new = { $file } 来自更新版本的 lozenge，请升级
term-name-stones = 琥珀 琉璃 珊瑚 燧石 朱砂 翡翠 玛瑙 水晶 红玉 黄玉
term-name-animals = 仙鹤 云雀 狐狸 野兔 苍鹭 山猫 飞蛾 水獭 雪鸮 鹪鹩
term-ask-password = 密码：
term-no-password = 标准输入中缺少密码这一行
term-ask-present-password = 当前密码：
term-no-present-password = 标准输入中缺少当前密码这一行
term-ask-new-password = 新密码：
term-no-new-password = 标准输入中缺少新密码这一行
term-ask-password-again = 再输入一次：
term-passwords-differ = 两次输入的密码不一致
term-password-unread = 无法读取密码
term-whoami = 你是 { $server } 上的 { $name }，ID 为 { $id }。
term-login-as-guest = 你现在是 { $name }。{ term-guest-stays }
term-login-confirm = 仍要登录吗？[y/N]
term-login-declined = 你仍是游客；`lozenge register` 可为这位游客设置密码
term-not-logged-in = 你没有登录。
term-logout-guest = 游客退出后无法再登录：请先使用 `lozenge register`，或加 --yes
term-logged-out = 你已退出登录。
term-renamed = 以后请用 { $name } 登录。
term-guest-has-no-password = 游客没有密码：请使用 `lozenge register`
term-password-changed = 密码已修改，其他设备已退出登录。
term-tokens-still-work = API 令牌仍然有效，可用 `lozenge tokens` 列出。
term-delete-confirm = 这会永久注销 { $name }，确认请加 --yes
term-deleted = 你的账号已注销。对局会保留，但不再显示你的昵称。
term-token-api = API：{ $label }
term-token-this-device = 此设备
term-token-other-device = 其他设备
term-token-named =
    { $push ->
        [yes] { $which }：{ $name }，已开启推送
       *[no] { $which }：{ $name }
    }
term-tokens-empty = 无。
term-token-shown-once = 此令牌只显示这一次。
term-token-revoked = 令牌已撤销。
term-mutes-empty = 你没有屏蔽任何人。
term-unmuted = 你将能看到 { $name } 的发言。

## terminal/matches

term-list-and = { $names } 和 { $next }
term-guest-brief = { $name }(客)
term-program = { $name } [机器人]
term-level =
    { $level ->
        [easy] 简单
        [hard] 困难
       *[normal] 普通
    }
term-step = { $step } 级
term-step-suggested = { $step }（推荐）
term-step-near = { $step }（接近{ $level }）
term-seat-name = 座位 { $seat }
term-bot-numbered = 电脑 { $number }（{ $level }）
term-bot = 电脑（{ $level }）
term-stand-in = 电脑（代 { $name }）
term-resigned = 已认输
term-timed-out = 已超时
term-away = 暂离
term-seat-empty = 空位
term-seat-kept = 留给 { $name }
term-back-on = { $day } 返回
term-rating-change = 等级分 { $change }
term-clock-seconds = { $base }s+{ $increment }
term-clock-days = { $days } 天
term-clock-none = 不限时
term-span-days = { $days }天{ $hours }时
term-time-left = 剩余 { $time }
term-deadline = { $moment }（还有 { $time }）
term-in-tournament = 比赛
term-in-club = 俱乐部
term-practice = 练习
term-rules-version = 第 { $version } 版规则
term-preset-length = { $name }，约 { $minutes } 分钟
term-rated = 排位
term-private = 私密
term-winnable = 有解
term-daily = 每日
term-assisted = 有辅助
term-unrated = 非排位
term-chat-for-seats = 仅玩家可聊天
term-chat-off = 禁止聊天
term-hosted-by = 房主 { $name }
term-seats = { $seats } 人
term-waits-for-you = 正在等你
term-bot-plays-for-you = 电脑已替你接手
term-your-turn = 轮到你了
term-seated = 已入座 { $taken }/{ $seats }
term-waits-for-answer = 等待 { $names }
term-paused = 暂停至 { $day }
term-to-move = 轮到 { $name }
term-outcome =
    { $kind ->
        [aborted] 已中止
        [not-won] 未获胜
        [draw] 和局
        [winner] { $names } 获胜
       *[winners] { $names } 并列获胜
    }
term-someone = 有人
term-ending-left = { $outcome }：{ $name } 在对局正式展开前离开
term-ending-no-first-move = { $outcome }：{ $name } 没有走第一步
term-ending-no-deal = { $outcome }：没找到有解的牌局
term-ending-given-up = { $outcome }：已放弃
term-ending-resignation =
    { $kind ->
        [aborted] 因认输而中止
        [not-won] 认输，未获胜
        [draw] 因认输而成和局
        [winner] 对手认输，{ $names } 获胜
       *[winners] 对手认输，{ $names } 并列获胜
    }
term-ending-time-out =
    { $kind ->
        [aborted] 因超时而中止
        [not-won] 超时，未获胜
        [draw] 因超时而成和局
        [winner] 对手超时，{ $names } 获胜
       *[winners] 对手超时，{ $names } 并列获胜
    }
term-ending-agreement =
    { $kind ->
        [aborted] 经协商中止
        [not-won] 经协商结束，未获胜
        [draw] 双方同意和局
        [winner] 经协商，{ $names } 获胜
       *[winners] 经协商，{ $names } 并列获胜
    }
term-ending-only-bots = { $outcome }：只剩下电脑
term-ending-judged = { $outcome }：按局面裁定
term-ending-expired = { $outcome }：房间长时间无人使用
term-ending-deserted = { $outcome }：所有人都离开了房间
term-ending-declined = { $outcome }：挑战被拒绝或撤回
term-ending-operator =
    { $kind ->
        [aborted] 被站长中止
        [not-won] 站长裁定未获胜
        [draw] 站长裁定和局
        [winner] 站长裁定 { $names } 获胜
       *[winners] 站长裁定 { $names } 并列获胜
    }
term-series-wins = { $name } { $wins } 胜
term-series-draws = { $draws } 和
term-series = 连续交手第 { $number } 场：{ $tally }
term-seek-held = 因多次中止对局，你需要再等 { $time }。
term-seek-ended = 你的另一场实时对局已经开始，匹配已停止。
term-standard-input = 标准输入
term-record-resigned = { $name } 已认输，该座位此后的走法出自电脑。
term-record-timed-out = { $name } 已超时，该座位此后的走法出自电脑。
term-column-game = 游戏
term-column-won = 胜
term-column-lost = 负
term-column-drawn = 和
term-column-streak = 连胜
term-column-best = 最高连胜
term-column-rating = 等级分
term-column-player = 玩家
term-column-matches = 对局数
term-column-result = 结果
term-column-score = 得分
term-column-time = 用时
term-column-code = 代码
term-column-seats = 座位
term-column-players = 玩家
term-column-preset = 玩法
term-column-terms = 设置
term-column-opened = 创建时间
term-column-status = 状态
term-column-standing = 现状
term-column-deadline = 截止时间
term-column-id = ID
term-column-made = 创建时间
term-column-for = 用途
term-column-used = 最近使用
term-column-when = 时间
term-column-match = 对局
term-column-news = 消息
term-column-from = 发起方
term-column-to = 受邀方
term-column-kind = 类型
term-column-inbox = 收件箱
term-column-push = 推送
term-column-email = 邮件
term-column-since = 加入时间
term-column-reports = 举报数
term-column-line = 编号
term-column-said = 发言
term-column-name = 名称
term-column-format = 赛制
term-column-points = 积分
term-column-played = 已赛
term-column-table = 桌号
term-column-round = 轮次
term-column-members = 成员
term-column-role = 身份
term-column-you = 你
term-column-place = #
term-profile-since = { $name }，加入于 { $day }
term-profile-holiday = 休假中，{ $day } 返回。
term-profile-following = 你已关注这位玩家。
term-profile-blocked = 你已拉黑这位玩家。
term-profile-empty = 还没有打完的对局。
term-profile-provisional = 带 ? 的是暂定等级分，排位对局不足五场。
term-leaderboard-empty = 还没有人打过排位对局。
term-leaderboard-provisional = 暂未排名。带 ? 的是暂定等级分，排位对局不足五场：
term-daily-won = 胜
term-daily-lost = 负
term-daily-title = { $day }（UTC）的牌局
term-daily-empty = 还没有成绩。

## terminal/moderation

term-player-with-id = { $name }，ID { $id }
term-account-gone = 已注销的账号
term-operator = 站长
term-reason = 原因：{ $reason }
term-for-good = 永久
term-until = 至 { $moment }
term-said =
    { $removed ->
        [yes] （已删除）{ $text }
       *[no] { $text }
    }
term-queue-empty = 没有这样的举报。
term-report-title = 举报 { $id }
term-report-about =
    { $subject ->
        [chat] 针对 { $player } 的发言
        [name] 针对 { $player } 的昵称
       *[player] 针对 { $player }
    }
term-report-by = 举报人：{ $name }，{ $moment }
term-report-match = 所在对局：{ $id }
term-report-closed = 已由处置 { $id } 结案
term-acts-empty = 没有处置记录。
term-act-title = 处置 { $id }
term-act-what =
    { $kind ->
        [remove_line] 删除发言：{ $player }
        [silence] 禁言（{ $term }）：{ $player }
        [rename] 改名（{ $term }）：{ $player }
        [ban] 封禁（{ $term }）：{ $player }
        [dismiss] 驳回举报，被举报人：{ $player }
       *[other] 处置：{ $player }
    }
term-deed = { $name }，{ $moment }：{ $reason }
term-act-done = 执行人：{ $deed }
term-act-undone = 撤销人：{ $deed }
term-act-former = 原内容：{ $text }
term-act-line = 对局 { $id } 的第 { $line } 条发言
term-act-report = 举报 { $id } 就此结案
term-moderator = 管理员
term-banned = 已封禁（{ $term }）
term-silenced = 已禁言（{ $term }）
term-name-locked = 已改名（{ $term }）

## terminal/people

term-challenge = 挑战
term-challenges-empty = 没有待回应的挑战。发起一个：lozenge host combat --invite NAME
term-challenges-next = 接受挑战：lozenge join { $invite }
term-challenge-declined = 你已拒绝挑战。
term-challenge-withdrawn = 对 { $names } 的挑战已撤回。
term-cannot-invite = 无法邀请 { $name }
term-nobody-invited = 这场对局没有邀请任何人
term-friends-empty = 你还没有关注任何人。关注玩家：lozenge friends follow NAME
term-friends-none = 你还没有关注任何人。按 f 查找玩家。
term-friend-playing = 对局中
term-friend-online = 在线
term-friend-offline = 离线
term-followed = 已关注 { $name }。
term-unfollowed = 已取消关注 { $name }。
term-blocks-empty = 你没有拉黑任何人。
term-blocked = { $name } 无法再联系你，且不会收到通知。
term-unblocked = 已取消拉黑 { $name }。
term-blocked-title = 已拉黑
term-find = 查找玩家
term-find-meaning = 昵称开头或 ID。只有遇到过的游客才能按昵称找到。
term-nobody-found = 没有找到任何人。
term-people-here = 这里的玩家
term-player = 玩家
term-follow = 关注
term-unfollow = 取消关注
term-block = 拉黑
term-unblock = 取消拉黑
term-inbox-empty = 收件箱是空的。
term-inbox-next = { $unread } 条未读。`lozenge resume MATCH` 打开对局，`lozenge inbox read` 全部标为已读。
term-inbox-read = 所有通知都已标为已读。
term-report = 举报
term-reported = 已向管理员举报：{ $what }
term-report-no-line = 这里没有别人说过“{ $words }”，也没有人用这个昵称发过言
term-report-which-line = 举报哪条发言？
term-report-reason = 举报原因
term-report-reason-meaning = 供管理员参考，他们也能看到聊天记录。
term-report-subject = 举报内容
term-report-conduct = 对方的行为
term-report-their-name = 对方的昵称

## terminal/print

term-print-saved = 已保存 { $file }。请按实际大小打印。
term-print-saved-deck = 已保存 { $file }。请按实际大小双面打印。
term-print-to-terminal = 终端无法显示 PDF；请用 --out 指定文件，或通过管道交给其他程序

## terminal/screen

term-key-enter = Enter
term-key-esc = Esc
term-key-tab = Tab
term-key-space = 空格
term-key-home-end = Home End
term-does-move = 移动
term-does-choose = 选择
term-does-back = 返回
term-does-by-code = 输入代码
term-does-everyones = 所有人的
term-does-only-mine = 只看我的
term-does-game = 游戏
term-does-refresh = 刷新
term-does-quit = 退出
term-does-pause = 暂停
term-does-play = 播放
term-does-step = 单步
term-does-jump = 跳转
term-does-play-bots-instead = 改和电脑玩
term-does-seek-preset = 改找常用玩法“{ $name }”
term-does-stop-looking = 停止匹配
term-does-close = 关闭
term-does-complete = 补全
term-does-send = 发送
term-does-clear = 清除
term-does-menu = 菜单
term-does-put-down = 放下
term-does-pick = 选取
term-does-chat = 聊天
term-does-help = 帮助
term-does-field = 换项
term-does-change = 更改
term-does-go = 确定
term-does-tab = 切换
term-does-scroll = 滚动
term-does-watch = 观战
term-does-replay = 回放
term-does-open = 打开
term-does-accept = 接受
term-does-decline = 拒绝
term-does-preferences = 设置
term-does-people = 玩家
term-does-find = 查找
term-does-blocked = 已拉黑
term-does-challenge = 挑战
term-does-report = 举报
term-does-log-out = 下线
term-does-copy = 复制
term-window-too-small = Lozenge 需要更大的窗口，80 列 24 行即可。
term-reconnecting = 正在重连…
term-loading = 加载中…
term-unread = { $unread } 条未读
term-copied = 已复制（需终端支持）。
term-home-play = 立即开始
term-home-play-meaning = 和电脑对战，或自己玩单人接龙。
term-home-quick = 快速匹配
term-home-quick-meaning = 匹配想玩同一游戏的玩家。
term-home-host = 创建房间
term-home-host-meaning = 挑战别人，或获取邀请码发给朋友。
term-home-join = 凭邀请码加入
term-home-join-meaning = 用邀请码或链接入座。
term-home-inbox = 收件箱
term-home-inbox-meaning = 回合提醒、挑战和对局结果。
term-home-friends = 好友
term-home-friends-meaning = 看看谁在线。查找、关注或挑战玩家。
term-home-watch = 观战
term-home-watch-meaning = 观看进行中的对局。
term-home-history = 历史对局
term-home-history-meaning = 查找过去的对局，逐步回放。
term-home-rankings = 排行榜
term-home-rankings-meaning = 你的战绩、排行榜和每日牌局。
term-home-account = 账号
term-home-account-meaning = 昵称、登录、设备、通知和休假。
term-home-quit = 退出
term-home-quit-meaning = 你的座位会保留。
term-home-logo = L O Z E N G E
term-menu = 菜单
term-home-resume = 前往这场对局。
term-home-sit = 在这个房间入座。
term-home-mine = 我的对局
term-home-mine-empty = 暂无。按 p 立即开始。
term-home-lobbies = 等待中的房间
term-home-lobbies-empty = 暂无。按 o 创建一个。
term-home-asking = 正在查询服务器…
term-home-unavailable = 无法打开
term-home-bot-plays = 电脑接手
term-home-challenge = 挑战
term-home-needs-you = 正在等你
term-home-waiting = 等待中
term-home-title = Lozenge · { $server }
term-no = 否
term-yes = 是
term-unset = 无
term-join = 加入
term-watch = 观战
term-invite = 邀请码或链接
term-invite-meaning = 输入或粘贴房主给你的邀请码或链接。
term-setup-play = 开始
term-setup-host = 创建房间
term-setup-quick = 开始匹配
term-setup-game = 游戏
term-setup-invite = 邀请
term-setup-invite-meaning = 要挑战的玩家，用英文逗号分隔。会为每人留座，其余座位对外开放。
term-setup-chat-meaning = 谁可以聊天。进房间后还能更改。
term-talk-anyone = 所有人
term-talk-seats = 仅玩家
term-talk-off = 不允许
term-setup-sits = 自己参与
term-setup-sits-meaning = 如果不参与，你就只负责管理房间。
term-setup-programs = 机器人账号
term-setup-programs-meaning = 是否也匹配别人运行的程序。
term-setup-seats = 座位数
term-setup-seats-meaning = 几个人玩。
term-setup-deal = 牌局
term-setup-deal-meaning = 有解牌局是求解器赢过的牌局。每日牌局人人相同。
term-setup-deal-random = 随机
term-setup-bots = 电脑
term-setup-bots-meaning = 电脑的水平。推荐级别会随你的战绩调整，让对局势均力敌。
term-setup-preset = 玩法
term-setup-options = 选项
term-setup-options-meaning = 展开该玩法的选项，逐项更改。
term-setup-options-folded = 按玩法默认
term-setup-options-unfolded = 自定义
term-setup-clock = 计时
term-setup-clock-meaning = 每方分钟数 + 每步加秒，或每步天数。
term-setup-rated = 排位
term-setup-rated-meaning = 排位对局没有电脑，不能使用提示或悔棋。
term-setup-private = 私密
term-setup-private-meaning = 没有邀请码的人无法进入。若是排位，仍能从等级分看出谁打过。
term-setup-spectators = 观战
term-setup-spectators-meaning = 谁可以观战。
term-setup-spectators-anyone = 所有人
term-setup-spectators-nobody = 不允许
term-setup-seating = 座次
term-setup-seating-meaning = 座位如何分配。
term-setup-seating-random = 随机
term-setup-seating-in-order = 按加入顺序
term-setup-option =
    { $option ->
        [board] 棋盘
        [branches] 分支
        [columns] 纵列
        [deck] 牌组
        [diamond_force] 强制出牌
        [goal] 目标牌数
        [innings] 局数
        [jokers] 鬼牌
        [league] 联赛击球
        [max_turns] 回合上限
        [passes] 翻牌遍数
        [race] 竞速
        [target] 目标分
       *[other] { $option }
    }
term-setup-option-meaning = { $meaning }。
term-game-label =
    { $id ->
        [combat] 菱形跳棋
        [fantan] 分支排七
        [cornerstones] 基石接龙
        [baseball] 菱形棒球
        [tomb] 拿破仑陵墓
       *[other] { $id }
    }
term-setup-option-word =
    { $word ->
        [diamond] 菱形
        [classic] 传统
        [standard] 标准
        [royal-ace] 皇家 a
        [zodiac] 星座
        [suit] 同花色
        [any] 不限花色
        [free] 自由
        [spine] 主干
       *[other] { $word }
    }
term-seeking-nobody-yet = 还没有匹配到人。按 b 改和电脑玩。
term-seeking-others = { $time } · 另有 { $others } 人在等待
term-seeking = 正在匹配
term-history-live = 正在进行
term-history-mine = 我已结束的对局
term-history-everyones = 所有人已结束的对局
term-history-all-games = 全部游戏
term-history-none = 暂无。
term-replay = 回放
term-replay-start = 开局
term-replay-moved = { $name }：{ $event }。
term-replay-result = { $result }。
term-rankings-you = 你
term-account-rename = 更改昵称
term-account-register = 注册：在任何设备上保留昵称和历史对局
term-account-password = 修改密码
term-account-log-out = 退出登录
term-account-log-in = 登录
term-rename-guest = 1 到 32 个字符，任何文字都可以。
term-rename-registered = 1 到 32 个字符，任何文字都可以。以后要用新昵称登录。
term-log-in-anyway = 仍要登录
term-rename = 改名
term-register = 注册
term-change-password = 修改密码
term-field-name = 名称
term-register-name = 注册后别人就不能再用这个昵称。
term-log-in-name = 你注册的昵称。
term-field-password = 密码
term-present-password-meaning = 当前的密码。其他设备将退出登录，但 API 令牌仍然有效。
term-field-new-password = 新密码
term-new-password-meaning = 至少 8 个字符。
term-field-password-again = 再输入一次
term-fields-differ = 两次输入的密码不一致。
term-account-more = 导出数据或注销账号，见 `lozenge account`。
term-help = 帮助
term-help-keys = 按键
term-help-rules = 规则
term-help-shared = 牌组与网格
term-help-game = { $summary }按 `→` 查看规则。
term-help-table-keys =
    # 对局中

    | 按键 | 作用 |
    |---|---|
    | `←` `→` `↑` `↓` `Tab` | 在能动的棋牌之间，或所选棋牌的落点之间移动 |
    | `Enter` `空格` | 选取；也可以点击，或拖到目标位置 |
    | `Esc` | 放下；没有选取时打开菜单 |
    | 字母 | 输入走法、牌、英文日志里的说法或指令；`Tab` 补全，`Enter` 发送 |
    | `"` | 开始输入聊天内容 |
    | `Shift`+方向键、滚轮 | 滚动超出窗口的桌面 |
    | `PgUp` `PgDn` | 滚动走法和聊天 |
    | `Ctrl-C` | 退出；座位会保留 |

    `[ ]` 是光标，`○` 是可到达的位置，`( )` 或蓝色的牌是上一步。
    按住 `Shift` 可用鼠标选择文字。
term-help-replay-keys =
    # 回放中

    | 按键 | 作用 |
    |---|---|
    | `←` `→` `Home` `End` `空格` | 单步、跳转或自动播放 |
    | `v` | 教练复盘；对局结束后在房间里也能用 |
    | `n` `N` | 下一个、上一个关键步 |
    | `s` | 复盘总结：图表、统计和运气 |
    | `p` | 从当前局面接着和电脑玩 |

    `??` 是严重失误，`?` 是失误，`?!` 是小失误。在这些步之前，桌面上会从 `< >` 到 `[ ]` 标出更好的走法。
term-help-outside = 走法也可以写成其中的牌和位置，用空格分隔。指令的开头若与走法相同，请在前面加 /。
term-help-moves = 走法
term-help-orders = 指令
term-help-columns = | 输入 | 作用 |
term-lobby = 房间
term-lobby-seats = 座位
term-chat = 聊天
term-lobby-code = 邀请码：
term-lobby-join = lozenge join { $invite }
term-lobby-you = 你
term-lobby-host = 房主
term-or-type = 或输入走法
term-no-connection = 连接已断开
term-clock-running = 你的计时可能仍在继续
term-dealing = 正在发牌…
term-sending = 正在发送…
term-your-move = 轮到你了
term-you-win = 你赢了！
term-game-over = 游戏结束
term-offers =
    { $offer ->
        [takeback] { $name } 请求悔棋
        [rematch] { $name } 提议再战
       *[draw] { $name } 提议和局
    }
term-preview = { $notation }：{ $effect }
term-confirm-no = 否，继续玩
term-confirm-title = 确定吗？
term-confirm-keep = 否
term-confirm-yes = 是
term-confirm-resign = 认输？
term-confirm-off-daily = 放弃每日榜单的成绩？
term-legal-moves = 可选走法：{ $moves }
term-button-accept =
    { $offer ->
        [takeback] 同意悔棋
        [rematch] 同意再战
       *[draw] 同意和局
    }
term-button-accept-challenge = 接受
term-button-invite = 邀请
term-button-uninvite = 撤回邀请
term-button-new-challenge = 挑战
term-button-decline = 拒绝
term-button-withdraw-offer = 撤回提议
term-button-add-a-bot = 添加电脑
term-button-step = 换个级别
term-button-start-now = 立即开始
term-button-remove = 移出
term-button-copy-link = 复制链接
term-button-leave = 离开
term-button-undo = 撤销
term-button-play-again = 再玩一局
term-button-rematch = 再战
term-button-replay = 回放
term-button-home = 首页
term-menu-back = 返回对局
term-menu-say = 发言
term-menu-chat = 查看聊天
term-menu-hint = 提示
term-menu-undo = 撤销一步
term-menu-draw = 求和
term-menu-resign = 认输
term-menu-source = 返回复盘
term-menu-orders = 设置托管
term-orders = 你的托管设置
term-menu-no-standing = 不自动应对
term-menu-plan = 预走…
term-menu-no-plan = 取消预走
term-menu-report = 举报发言
term-menu-who-chats = 谁可以聊天
term-menu-rules = 查看规则
term-menu-home-seated = 首页（保留座位）
term-menu-home = 首页

## terminal/table

term-takes-a-seat = { $name } 入座
term-chat-empty = 还没有人发言。
term-moved = { $name }：{ $event }
term-says = { $name } 说：{ $text }
term-spectator-says = { $name }（观众）说：{ $text }
term-hint = 提示：{ $notation }
term-muted = 你将看不到 { $name } 的发言。
term-in-doubt = 连接中断，刚才的内容可能没有送达。
term-table-not-opened = 服务器没有打开这个房间
term-spectators = { $spectators } 人观战
term-farewell-daily = 看看别人的成绩：lozenge daily { $game }
term-farewell-replay = 观看回放：lozenge replay { $invite }
term-farewell-sealed = 各桌都打完后可看回放：lozenge replay { $invite }
term-farewell-resume = 座位已保留。返回对局：lozenge resume { $invite }
term-farewell-host = 你仍是房主。返回房间：lozenge resume { $invite }
term-own-lobby = 你已在这里入座。要再占一个座位，请加 --profile NAME。
term-caution-ratings = 等级分是公开的，即使是私密对局，也能从等级分看出谁打过。
term-preset-note = { $name }：{ $meaning }。
term-caution-daily = 每日榜单只计首次成绩，且对局须公开，不能使用提示或撤销。
term-waiting-for-players = 还差 { $players } 位玩家
term-waiting-for-return = 等待 { $names } 回来
term-waiting-for-answer = 等待 { $names } 回应
term-challenges-you = { $name } 向你发起挑战
term-sealed = 各桌都打完后才会公开牌局。
term-played-out = 对局正常结束。
term-off-daily-assisted = 因为用了提示或撤销，本次成绩不计入每日榜单。
term-off-daily-private = 因为是私密对局，本次成绩不计入每日榜单。
term-standing-order = 自动应对：{ $order }
term-planned = 预走：{ $moves }
term-no-orders = 你没有设置自动应对，也没有预走。
term-standing-choice = `standing { $id }`：{ $order }
term-order-moves = 列出可选走法
term-order-board = 重新显示桌面
term-order-who = 显示座位、计时和在场的人
term-order-say = 在房间里发言
term-order-chat = 显示全部聊天记录
term-order-hint = 看电脑会怎么走；本局将记为有辅助
term-order-undo = 撤销你的上一回合，须其他人同意
term-order-offer = 提议和局
term-order-accept = 接受提议或挑战
term-order-decline = 拒绝提议或挑战，或撤回你的提议
term-order-resign = 认输
term-order-rematch = 轮换座位，再战一局
term-order-review = 结束后：教练复盘；加 N 则查看对第 N 步的点评
term-order-practise = 结束后：重走第 N 步，接着和电脑玩
term-order-standing = 设置自动应对，`none` 为取消；不带参数则列出可选项
term-order-plan = 预走，各步用 `;` 分隔，届时符合规则就走出；`none` 为取消
term-order-invite = 房主：为某人留座；结束后：挑战对方
term-order-uninvite = 房主：撤回邀请
term-order-bot = 房主：添加电脑，可选 easy、normal、hard 或从 1 起的级别
term-order-remove = 房主：按座位号或昵称清空一个座位
term-order-start = 房主：以现有人数开始
term-order-leave = 在开局前离座
term-order-mute = 屏蔽某人的发言
term-order-set-chat = 房主：设置聊天，`anyone` 所有人，`seats` 仅玩家，`off` 关闭
term-order-follow = 关注某人，加入好友列表
term-order-block = 拉黑某人，使其完全无法联系你
term-order-report-line = 举报含这些文字的最新发言；可加 `: REASON` 说明原因
term-order-report-name = 举报昵称
term-order-report-player = 举报某人的行为；须加 `: REASON` 说明原因
term-order-inbox = 显示你的通知
term-order-rules = 显示游戏规则
term-order-help = 显示本列表
term-order-quit = 退出，并保留座位
term-say-what = 请输入 `say`，后面跟上你想说的话
term-order-whom = 要对谁执行 { $order }？请加上昵称
term-not-understood = { $reason }（`help` 列出所有可输入的内容）
term-no-such-order = 没有这条指令
term-not-your-turn = 还没轮到你
term-not-on-offer =
    { $offer ->
        [takeback] 没有人请求悔棋
        [rematch] 没有人提议再战
       *[draw] 没有人提议和局
    }
term-no-offer = 没有待回应的提议
term-not-a-person = 那个座位是电脑
term-takes-no-orders = 只有正在和别人对局时才能托管
term-bad-plan = `{ $part }` 不是完整的走法：{ $reason }
term-invite-whom = 要邀请谁？请加上昵称
term-invite-in-play = 对局进行中不能邀请别人
term-report-how = 请写 `report line WORDS`、`report name WHO` 或 `report player WHO: REASON`
term-several-here = 这里有多人叫 { $name }，请给出座位号
term-nobody-here = 这里没有昵称或座位号是 { $name } 的人
term-phrase-ambiguous = 这可能指 { $count } 种走法：{ $moves }
term-phrase-not-in-hand = 你手里没有 { $card }
term-phrase-not-on-table = 桌面上没有 { $card }
term-phrase-fits-nowhere = { $card } 哪里都接不上
term-phrase-no-move = 你不能这样走，可用 `moves` 列出走法
term-plain-seeking = 正在匹配{ $game }，{ $clock }。
term-plain-better-preset = 要匹配选择常用玩法“{ $name }”的玩家，请加 --preset { $id }。
term-plain-go-to = 前往该对局：lozenge resume { $invite }
term-plain-nobody-yet = 还没有匹配到人。输入 `bot`、`bot easy` 或 `bot 4` 可改和电脑玩。
term-plain-offer =
    { $offer ->
        [takeback] 有人请求悔棋：输入 accept 接受，decline 拒绝。
        [rematch] 有人提议再战：输入 accept 接受，decline 拒绝。
       *[draw] 有人提议和局：输入 accept 接受，decline 拒绝。
    }
term-plain-invite-code = 邀请码：{ $code }
term-plain-invite-terminal = 用终端：  lozenge join { $invite }
term-plain-invite-browser = 用浏览器：{ $link }
term-plain-match-code = 对局代码：{ $code }
term-plain-waiting-host = { $waiting }。输入 `bot` 添加电脑，或输入 `help`。
term-plain-waiting = { $waiting }。
term-plain-invited = { $challenge }：输入 accept 接受，decline 拒绝。
term-plain-news = 收件箱，{ $unread } 条未读：{ $news }
term-plain-back = { $name } 回来了。
term-plain-away = { $name } 暂时离开了。
term-plain-seat = 座位 { $seat }
term-plain-you = { $name }（你）
term-plain-clock = 剩余 { $time }
term-plain-moves = 走法：{ $moves }
term-plain-your-move = 轮到你了（步数 { $ply }）。
term-plain-to-move = 轮到 { $name }（步数 { $ply }）。
term-plain-nobody-to-move = 现在没有轮到任何人。
term-plain-game-over = 游戏结束。{ $result }。
term-plain-again = 请输入 `rematch` 或 `quit`。
term-plain-review = 输入 `review` 可查看胜负的关键。
term-plain-held = `{ $line }` 会等轮到你时再执行。输入空行可取消。
term-plain-help-moves = 走法的写法如下：
term-plain-help-words = 也可以用英文日志里的说法；某张牌只有一种走法时，只写牌即可。
term-plain-help-orders = 还可以输入：
term-plain-reconnecting = 连接已断开，正在重连…
term-plain-clock-running = 你的计时可能仍在继续。
term-plain-reconnected = 已重新连接。
term-plain-dropped = 已取消 `{ $line }`。
term-plain-spoils-daily = 使用提示或撤销后，本次成绩不计入每日榜单。
term-plain-type-again = 再输入一次即可确认。
term-plain-refused = 已拒绝：{ $reason }

## terminal/tournaments

term-tournament-title = { $name }（比赛代码：{ $code }）
term-format =
    { $format ->
        [swiss] 瑞士制
        [round_robin] 循环赛
        [knockout] 淘汰赛
        [arena] 竞技场
       *[unknown] 比赛
    }
term-rounds = { $rounds } 轮
term-best-of = { $matches } 局制
term-duplicate = 复式
term-limit =
    { $arena ->
        [yes] 共 { $time }
       *[no] 每轮 { $time }
    }
term-entrants = { $players } 名选手
term-run-by = { $players }，由 { $name } 组织
term-run-for = { $players }，由 { $name } 为 { $club } 组织
term-starts-by-hand = 等待组织者宣布开赛。
term-starts-at = { $moment } 开赛（还有 { $time }）。
term-starting = 即将开赛。
term-round-of = 第 { $round } 轮，共 { $rounds } 轮。
term-round-brief = 第 { $round }/{ $rounds } 轮
term-under-way = 进行中。
term-ends-in =
    { $arena ->
        [yes] 距比赛结束还有 { $time }。
       *[no] 距本轮截止还有 { $time }。
    }
term-next-in = 距下次配对还有 { $time }。
term-tournament-paused = 组织者已暂停比赛。
term-tournament-ending =
    { $ending ->
        [no_pairing] 比赛已结束：剩下的选手无法再配对。
        [stopped] 比赛已提前结束。
        [cancelled] 比赛已取消。
       *[played_out] 比赛已结束。
    }
term-own-state =
    { $state ->
        [withdrawn] 你已退赛。
        [paused] 你缺席了一场对局，重新加入前不再为你配对。
        [removed] 组织者已将你移出。
        [out] 你已被淘汰。
       *[in] 你已报名。
    }
term-own-bye = 你本轮轮空。
term-own-place = 你的名次：{ $rank }/{ $players }。你的积分：{ $points }。
term-has-entered = { $name } 已报名。
term-podium =
    { $place ->
        [1] 冠军：{ $names }
        [2] 亚军：{ $names }
       *[3] 季军：{ $names }
    }
term-podium-more = 及另外 { $more } 人
term-standings = 积分榜
term-pairings = 对阵
term-bracket = 晋级图
term-standings-empty = 还没有人报名。
term-pairings-empty = 还没有排出对阵。
term-entrant-state =
    { $state ->
        [withdrawn] 已退赛
        [paused] 已暂停
        [removed] 已移出
       *[out] 已淘汰
    }
term-column-tiebreak =
    { $tiebreak ->
        [buchholz] 对手分
        [sonneborn_berger] 索伯分
        [wins] 胜局
        [score] 得分
       *[unknown] 小分
    }
term-tiebreak =
    { $tiebreak ->
        [buchholz] 对手分
        [sonneborn_berger] 索伯分
        [wins] 胜局
        [score] 得分
       *[unknown] 其他
    }
term-tiebreaks = 积分相同时依次比较：{ $tiebreaks }。
term-pairing = 第 { $number } 桌：{ $players }：{ $result }
term-bye = 轮空
term-pairing-playing = 进行中
term-pairing-sealed = 已结束，未公开
term-pairing-note =
    { $note ->
        [no_show] { $result } 缺席
        [judged] { $result } 裁定
        [void] { $result } 中止
        [corrected] { $result } 已更正
       *[unknown] { $result }
    }
term-tournaments-empty = 没有找到比赛。创建一场：lozenge tournament create combat
term-tournaments-none = 还没有比赛。
term-tournament-join = 在终端参赛：lozenge tournament join { $invite }
term-tournament-projector = 投屏地址：{ $link }
term-tournament-start = 开始比赛：lozenge tournament start { $invite }
term-tournament-started = 比赛已开始。
term-tournament-ended = 比赛已结束。进行中的对局按当前局面裁定。
term-tournament-left = 你已退赛。重返比赛：lozenge tournament join { $invite }
term-entrant-removed = 已移出 { $name }。
term-entrant-readmitted = { $name } 可以重新加入了。
term-no-such-entrant = 报名者中没有人叫 { $name }
term-join-club-first = 仅限 { $club } 的成员参加。加入俱乐部：lozenge club join { $invite }
term-tour-help = 你的对局会在这里打开。局间可输入 `standings`、`pairings`、`leave` 或 `quit`。
term-tour-seat-kept = 座位已保留。返回对局：lozenge tournament join { $invite }
term-tour-place-kept = 名额已保留。自动进入你的对局：lozenge tournament join { $invite }
term-tour-gone = 重返比赛：lozenge tournament join { $invite }
term-bad-tournament = 请用代码、链接或 ID 指定比赛
term-bad-length = 请写时长，如 45s、20m、2h 或 3d
term-bad-start = 请写今天的时刻（19:30）、日期加时刻（2026-03-01 19:30）或距现在的时长（10m）
term-bad-points = 请写出每位选手的积分（0 到 1），如 1 0 或 0.5 0.5
term-bad-ending = 比赛不能保存为 .{ $ending }：文件名请以 .csv、.json 或 .trf 结尾，或加 --format
term-home-tournaments = 比赛
term-home-tournaments-meaning = 报名、关注或举办比赛。
term-tournament = 比赛
term-older = 更早的…
term-does-new = 新建
term-does-table = 前往对局
term-does-join = 加入
term-does-leave = 退出
term-does-organise = 管理
term-does-club = 俱乐部
term-does-link = 链接
term-does-remove = 移出
term-does-readmit = 允许回来
term-does-correct = 更正
term-button-tournament = 比赛
term-menu-tournament = 返回比赛
term-organise = 管理比赛
term-organise-export = 保存结果：lozenge tournament export { $code } -o results.csv
term-organise-start = 立即开始
term-organise-pause = 暂停
term-organise-resume = 继续
term-organise-bots = 添加电脑
term-organise-players = 移出选手，或允许其回来
term-organise-correct = 更正结果
term-organise-end = 提前结束
term-end-question = 结束比赛？进行中的对局将按当前局面裁定。
term-remove-question = 将 { $name } 移出比赛？
term-removed-name = { $name }（已移出）
term-field-count = 数量
term-automatic = 自动
term-bots-count-meaning = 自动即补满最后一桌；若已坐满则添加一个。
term-field-points = 积分
term-points-meaning = 0 到 1，顺序为：{ $players }
term-organise-new = 新比赛
term-organise-create = 创建
term-organise-name-meaning = 留空则使用游戏名。
term-organise-format = 赛制
term-format-meaning =
    { $format ->
        [round_robin] 每两人之间都要交手。
        [knockout] 输掉对决即被淘汰。
        [arena] 在时间结束前尽量多打。
       *[swiss] 轮数固定，每轮由积分相近的选手对阵。
    }
term-organise-seats-meaning = 一桌坐满是几人。
term-organise-rounds = 轮数
term-organise-rounds-meaning = 自动即足以决出冠军的轮数。
term-organise-best-of = 对决局数
term-organise-best-of-meaning = 每场对决打几局。
term-organise-duplicate = 复式
term-organise-duplicate-meaning = 同一轮各桌的牌局相同，你和拿到同一手牌的人比成绩。
term-organise-limit = 时限
term-organise-limit-meaning = 每轮的时限，如 20m 或 2d；竞技场则为总时长，默认 30m。
term-organise-starts = 开始时间
term-organise-starts-meaning = 如 19:30，或 10m（十分钟后）。留空则由你手动开始。

## terminal/language

term-language = 语言
term-language-system = 跟随系统
term-language-now = 语言：{ $name }
term-language-model-made = 译文由 AI 模型生成，更正方法见 docs/languages.md。
term-language-unknown = 终端没有语言“{ $typed }”；请从中选择：{ $tags }

## terminal/usage

term-usage = 玩菱形跳棋、分支排七、基石接龙、菱形棒球、拿破仑陵墓，以及服务器上的其他游戏
term-usage-examples =
    示例：
      lozenge                      打开全屏客户端
      lozenge play fantan          和电脑玩
      lozenge host combat          创建房间，获取邀请码发给朋友
      lozenge join K70Q1Z          用邀请码或链接入座
      lozenge analyse K70Q1Z       查看一场对局的胜负关键
      lozenge puzzle               解今日谜题
      lozenge inbox                查看轮到谁了，以及谁在挑战你

    退出码：1 记录或文件有误，2 命令行有误，3 连不上服务器，4 服务器拒绝。
term-usage-heading-global = 通用选项
term-usage-language = 列出语言，或为本机选择语言
term-usage-language-tag = 语言的标签或名称；`system` 表示恢复跟随系统
term-usage-global-server = 服务器：host:port、URL 或邀请链接
term-usage-global-profile = 多人共用一台机器时，使用谁的身份
term-usage-global-name = 你的游客昵称
term-usage-global-plain = 即使在终端里也使用逐行模式
term-usage-global-ascii = 只用 ASCII 字符绘图
term-usage-global-json = 输出 JSON
term-usage-play = 立即和电脑玩，或玩单人接龙
term-usage-host = 创建房间并获取邀请码，或用 --invite 挑战玩家
term-usage-join = 入座，或接受挑战
term-usage-a-destination = 邀请码、链接或对局 ID；也可以是比赛或俱乐部的链接
term-usage-quick = 匹配游戏和计时选择相同的玩家
term-usage-watch = 观战，或列出进行中的对局
term-usage-resume = 回到你的一场对局
term-usage-resume-invite = 默认为 `lozenge matches` 中的第一场
term-usage-lobbies = 列出等待中的房间
term-usage-matches = 列出你未结束的对局，轮到你的排在前面
term-usage-challenges = 列出、拒绝或撤回挑战
term-usage-tournament = 列出、参加、关注或举办比赛
term-usage-club = 列出、加入或管理俱乐部
term-usage-inbox = 列出你的通知
term-usage-history = 列出对局，最新的在前
term-usage-a-cursor = 接着之前的一页继续
term-usage-export = 把已结束的对局保存为 NDJSON 记录或 CSV
term-usage-export-format = ndjson、csv（每场对局一行）或 seats-csv（每个座位一行）；文件名为 *.csv 时默认为 csv，否则为 ndjson
term-usage-a-output = 要写入的文件；默认为标准输出
term-usage-record = 输出一场已结束对局的记录
term-usage-a-match = 邀请码、链接或对局 ID
term-usage-replay = 核对对局记录并显示对局过程
term-usage-verify = 验证对局的承诺值、种子和每一步
term-usage-a-source = 记录文件、`-`（标准输入）或服务器上的对局
term-usage-hint = 输出电脑在记录的最终局面下的走法
term-usage-hint-level = easy、normal、hard 或从 1 起的级别
term-usage-hint-think-ms = 允许思考的时间，最长十分钟
term-usage-analyse = 复盘：各方胜率、关键步和更好的走法
term-usage-practise = 在已结束的对局中换一种走法，接着和电脑玩
term-usage-puzzle = 解一道谜题
term-usage-puzzle-which = daily（今日谜题）、next（接近你等级分的题）、游戏名（该游戏的下一题）或 ID
term-usage-games = 列出内置游戏和服务器增加的游戏，及其人数、玩法和选项
term-usage-rules = 显示游戏规则
term-usage-rules-game = 游戏；省略则显示牌组等各游戏通用的规则
term-usage-print = 把牌组、跳棋棋盘或游戏规则保存为 PDF，打印来玩
term-usage-profile = 显示玩家的战绩、连胜和等级分
term-usage-profile-player = 昵称或 ID；默认为你自己
term-usage-profile-game = 显示该游戏的等级分走势
term-usage-versus = 显示你与某位玩家，或两位玩家之间的交手战绩
term-usage-a-player = 昵称或 ID
term-usage-versus-opponent = 另一位玩家
term-usage-leaderboard = 列出某个游戏的顶尖玩家
term-usage-leaderboard-game = 游戏
term-usage-daily = 列出单人接龙每日牌局的成绩
term-usage-daily-game = 一种单人接龙，如 cornerstones 或 tomb
term-usage-daily-day = UTC 日期，如 2026-03-01；默认为今天
term-usage-friends = 列出你关注的人，以及谁在线或正在对局
term-usage-mute = 屏蔽玩家的发言，或列出已屏蔽的人
term-usage-unmute = 重新显示玩家的发言
term-usage-block = 拉黑玩家，使其完全无法联系你，或列出已拉黑的人
term-usage-unblock = 取消拉黑
term-usage-report = 向管理员举报发言、昵称或玩家
term-usage-moderate = 管理员专用：举报、玩家和日志
term-usage-completions = 输出 shell 补全脚本
term-usage-completions-shell = 使用的 shell
term-usage-a-game = 游戏；见 `lozenge games`
term-usage-game-preset = 该游戏的一种玩法；默认为发明者的规则
term-usage-game-seats = 人数；默认为该游戏的常用人数
term-usage-game-options = 该游戏的一个选项，如 deck=zodiac；可多次指定
term-usage-a-clock = 分钟+秒（5+3）、每步天数（3d）或 none
term-usage-terms-private = 没有邀请码的人无法进入对局
term-usage-terms-no-spectators = 禁止观战
term-usage-terms-in-order = 按加入顺序而不是随机分配座位
term-usage-terms-winnable = 单人接龙：发一个已知有解的牌局
term-usage-terms-daily = 单人接龙：今天人人相同的牌局
term-usage-a-rated = 排位，计入等级分
term-usage-host-bots = 添加电脑：easy、normal、hard 或从 1 起的级别；可多次指定
term-usage-host-invite = 挑战玩家并为其留座；可多次指定，或用英文逗号分隔
term-usage-host-no-seat = 只当房主，不入座
term-usage-host-chat = 谁可以聊天：anyone、seats 或 off
term-usage-host-club = 只允许你所在某个俱乐部的成员入座
term-usage-play-level = 电脑难度：easy、normal、hard 或从 1 起的级别
term-usage-quick-preset = 该游戏的一种玩法；默认为常用玩法。只会匹配选择相同的人
term-usage-quick-bots = 久等无人时，改和这个难度或级别的电脑玩
term-usage-quick-bot-accounts = 也匹配标记为机器人的账号
term-usage-replay-trace = 每个局面输出一行 JSON
term-usage-replay-ply = 停在走完这么多步的局面
term-usage-replay-step = 在全屏模式下逐步回放
term-usage-filters-player = 只列该玩家的：昵称或 ID
term-usage-filters-mine = 只列你的
term-usage-filters-opponent = 只列与该玩家交手的；未指定 --player 时指你的对局
term-usage-filters-result = win、loss 或 draw；未指定 --player 时指你的胜负
term-usage-filters-club = 只列该俱乐部的
term-usage-filters-game = 只列该游戏的
term-usage-filters-status = waiting、playing、finished 或 aborted
term-usage-filters-rated = 只列排位对局
term-usage-filters-unrated = 只列非排位对局
term-usage-filters-seats = 只列有这么多座位的
term-usage-filters-options = 只列带该选项的，如 deck=zodiac；可多次指定
term-usage-filters-since = 从你所在时区的这一天（2026-03-01）或这个 RFC 3339 时间起创建的
term-usage-filters-until = 截至这一天（含当天）或这个时间
term-usage-filters-limit = 数量上限
term-usage-whoami = 显示你在服务器上的身份
term-usage-register = 设置密码，在任何设备上保留昵称和历史对局
term-usage-register-account = 默认为你的游客昵称
term-usage-login = 以注册玩家的身份登录，或用其他设备给出的链接登录
term-usage-login-account = 注册的昵称，或 `lozenge devices link`、浏览器给出的链接
term-usage-login-yes = 搁置游客的对局前不再询问
term-usage-recover = 用恢复码或邮件中的链接设置新密码
term-usage-recover-account = 你的昵称（使用恢复码时），或邮件中的链接
term-usage-recover-email = 把链接发到你验证过的邮箱
term-usage-logout = 在本机退出登录
term-usage-logout-yes = 放弃游客身份，无法再找回
term-usage-account = 你的昵称、密码、邮箱、偏好设置、休假和数据
term-usage-tokens = 列出、添加或下线你的设备和 API 令牌
term-usage-account-rename = 更改昵称，登录时也要用新昵称
term-usage-account-rename-to = 新昵称
term-usage-account-password = 修改密码，其他设备将退出登录
term-usage-account-recovery-code = 生成新恢复码，取代旧的
term-usage-account-email = 显示或设置邮箱，或使用发到邮箱的链接
term-usage-account-email-address = 邮箱地址，或用于验证邮箱、退订通知的链接
term-usage-account-email-remove = 移除邮箱
term-usage-account-preferences = 显示或更改谁可以挑战你，以及通知内容与方式
term-usage-account-holiday = 暂停你按天计时或不限时的对局，或显示剩余假期
term-usage-account-holiday-back-on = UTC 返回日期（如 2026-03-01）或时长（如 5d）
term-usage-account-holiday-end = 立即返回
term-usage-account-bot = 把此账号永久标记为机器人
term-usage-a-really = 确认执行
term-usage-account-export = 把你的全部数据保存为 NDJSON
term-usage-account-delete = 注销账号；对局会保留，但不再显示你的昵称
term-usage-preferences-challengers = 谁可以挑战你：anyone、registered、friends 或 nobody
term-usage-preferences-show-online = 关注你的人能否看到你在线或正在对局
term-usage-preferences-inbox = 收件箱显示哪些通知：all、none 或列表，如 your_turn,challenge
term-usage-preferences-push = 哪些通知推送到你的浏览器
term-usage-preferences-email = 哪些通知发到你的邮箱
term-usage-tokens-list = 列出你的设备和 API 令牌
term-usage-tokens-create = 为程序创建 API 令牌
term-usage-tokens-create-label = 用途
term-usage-tokens-link = 显示二维码和链接，供手机或其他终端登录你的账号
term-usage-tokens-revoke = 下线设备，或撤销 API 令牌
term-usage-tokens-revoke-id = 它在列表中的 ID
term-usage-challenges-list = 列出等你回应的挑战和你发起的挑战；用 `lozenge join` 接受
term-usage-challenges-decline = 拒绝挑战
term-usage-challenges-withdraw = 撤回你的挑战
term-usage-challenges-withdraw-player = 只撤回对该玩家的邀请
term-usage-inbox-list = 列出每场对局的最新通知
term-usage-inbox-read = 全部标为已读
term-usage-inbox-follow = 输出未读通知，之后每来一条输出一条
term-usage-friends-list = 列出好友；正在进行的对局可用 `lozenge watch` 观看
term-usage-friends-follow = 关注玩家
term-usage-friends-unfollow = 取消关注玩家
term-usage-report-line = 举报发言
term-usage-report-line-words = 发言中的部分文字；写玩家昵称则指其最新发言
term-usage-report-line-reason = 举报原因
term-usage-report-name = 举报玩家的昵称
term-usage-report-player = 举报玩家的行为
term-usage-analyse-ply = 只显示这一步（从 1 算起），并在局面上标出教练的走法
term-usage-analyse-step = 在全屏模式下逐步复盘
term-usage-practise-source = 记录文件，或服务器上的对局
term-usage-practise-ply = 要重走的那一步，从 1 算起
term-usage-practise-seat = 你的座位号，从 0 算起；默认为走那一步的座位
term-usage-practise-level = easy、normal、hard 或从 1 起的级别；默认为服务器向你推荐的级别，使用文件时为 normal
term-usage-print-paper = a4 或 letter
term-usage-print-out = 要写入的文件，`-` 表示标准输出；默认按内容命名
term-usage-printable-deck = 一副牌，含鬼牌和牌背，供双面打印
term-usage-printable-deck-deck = 哪个牌组
term-usage-printable-board = 跳棋棋盘：一页全图、四页原尺寸图，附六人份的棋子
term-usage-printable-board-board = 哪种棋盘
term-usage-printable-rules = 游戏规则，共一页
term-usage-printable-rules-game = 游戏。只有非内置游戏才会查询服务器
term-usage-which-tournament = 比赛的代码、链接或 ID
term-usage-tournaments-list = 列出不属于俱乐部的比赛，最新的在前
term-usage-tournaments-create = 创建比赛并获取链接。你自己也要报名才能参赛
term-usage-tournaments-show = 显示积分榜、最新对阵，以及晋级图和前三名（如果有）
term-usage-tournaments-pairings = 列出全部对阵及结果
term-usage-tournaments-follow = 实时显示赛况，直到结束
term-usage-tournaments-invite = 显示比赛的链接、二维码和投屏地址
term-usage-tournaments-join = 报名或重返比赛，并自动进入你的每场对局
term-usage-tournaments-leave = 退赛；再次加入即可重返
term-usage-tournaments-export = 保存为 CSV 或 JSON，瑞士制还可保存为 TRF
term-usage-tournaments-export-format = 默认按文件扩展名，否则为 csv
term-usage-running-start = 立即开赛
term-usage-running-pause = 暂停配对；已开始的对局照常进行
term-usage-running-resume = 暂停后继续
term-usage-running-end = 提前结束，对局按当前局面裁定
term-usage-running-bots = 让服务器的电脑参赛
term-usage-running-bots-count = 数量；默认补满最后一桌，若已坐满则添加一个
term-usage-running-bots-level = easy、normal 或 hard
term-usage-running-remove = 移出选手
term-usage-running-readmit = 允许被移出的选手重新加入
term-usage-running-correct = 设定一组对阵的结果
term-usage-running-correct-table = 它在对阵列表中的编号
term-usage-running-correct-points = 按列表顺序给每位选手 0 到 1 分，如 1 0 或 0.5 0.5
term-usage-listing-mine = 你报名或创建的比赛，不论是否属于俱乐部
term-usage-listing-club = 该俱乐部的比赛
term-usage-listing-status = waiting、playing 或 finished
term-usage-organise-title = 比赛名称；默认为游戏名
term-usage-organise-format = swiss、round-robin、knockout 或 arena
term-usage-organise-duplicate = 同一轮各桌发相同的牌，拿到同一手牌的人互比成绩
term-usage-organise-rounds = 瑞士制的轮数；默认为足以决出冠军的轮数
term-usage-organise-best-of = 淘汰赛每场对决的局数
term-usage-organise-limit = 每轮的时限（20m、2d）；竞技场则为总时长，默认 30m
term-usage-organise-rest = 两轮之间的休息时间；默认 20s，竞技场为 5s
term-usage-organise-starts = 19:30、"2026-03-01 19:30" 或 10m（十分钟后）；默认由你手动开始
term-usage-organise-club = 只允许你组织的某个俱乐部的成员参加
term-usage-which-club-club = 俱乐部的代码、链接或 ID；已加入的也可以用名称
term-usage-clubs-list = 列出你的俱乐部和公开的俱乐部
term-usage-clubs-create = 创建俱乐部并获取链接
term-usage-clubs-create-title = 俱乐部名称
term-usage-clubs-create-closed = 对没有代码的人隐藏
term-usage-clubs-show = 显示俱乐部及其比赛
term-usage-clubs-invite = 显示俱乐部的链接和二维码
term-usage-clubs-join = 加入俱乐部
term-usage-clubs-leave = 退出俱乐部
term-usage-clubs-members = 列出成员
term-usage-clubs-standings = 显示成员之间的战绩
term-usage-clubs-standings-game = 只统计该游戏
term-usage-clubs-lobbies = 列出俱乐部等待中的房间；用 `lozenge host --club` 创建
term-usage-clubs-set = 更改名称、设置或代码
term-usage-clubs-set-rename = 新名称
term-usage-clubs-set-closed = 是否对没有代码的人隐藏。设为私密时会生成新代码
term-usage-clubs-set-chat = 俱乐部的房间里能否聊天
term-usage-clubs-set-new-code = 生成新代码，使旧链接失效
term-usage-clubs-member = 移出或禁言成员、允许其回来，或将其设为组织者
term-usage-clubs-member-role = organiser、member 或 removed
term-usage-clubs-member-silenced = 是否禁止其在俱乐部的房间聊天
term-usage-clubs-accounts = 创建、重置或注销由俱乐部代管的账号
term-usage-clubs-disband = 永久解散俱乐部
term-usage-clubs-disband-yes = 确认永久执行
term-usage-managed-add = 为列表中的每个昵称创建账号，并输出登录条
term-usage-managed-add-file = 昵称，每行一个；默认为标准输入
term-usage-managed-reset = 重置一个账号的密码，并输出登录条
term-usage-managed-delete = 永久注销一个账号
term-usage-moderate-queue = 列出待处理的举报及证据，最早的在前
term-usage-moderate-queue-closed = 改为列出已处理的，最新的在前
term-usage-moderate-act = 删除发言、禁言、改名、封禁或驳回举报
term-usage-moderate-undo = 撤销一项处置
term-usage-moderate-undo-id = 它在日志中的 ID
term-usage-moderate-undo-reason = 原因
term-usage-moderate-log = 列出管理员的处置记录，最新的在前
term-usage-moderate-log-player = 只列针对该玩家的：昵称或 ID
term-usage-moderate-find = 查找任意玩家，并显示对其生效中的处置
term-usage-moderate-find-player = 昵称开头或 ID
term-usage-moderate-said = 列出玩家的发言
term-usage-act-kind = remove-line、silence、rename、ban 或 dismiss
term-usage-act-reason = 原因。除驳回举报外，都会告知该玩家
term-usage-act-report = 要结案的举报，玩家和发言由它确定
term-usage-act-player = 玩家：昵称或 ID
term-usage-act-invite = 要删除的发言所在的对局
term-usage-act-line = 该发言的编号
term-usage-act-hours = 期限，如 12h、3d 或 2w；默认为永久
term-usage-act-to = 新昵称；默认为一个没有含义的昵称

## print/sheets

print-sheet-decks =
    牌组
    点数从 A（1 点）排到<b>最大点数</b>：标准牌组是 K（13 点），500 牌组也是 K（15 点，因为 J 排在 12 之后），皇家 A 牌组是 12。在星座牌组中，<b>星座牌</b>取代人头牌（J、Q、K）的位置和点数，但不算人头牌：梅花为火象，方块为土象，红桃为水象，黑桃为风象。
    皇家 A（R）是<b>百搭牌</b>，两张鬼牌（W 或 B）也是；鬼牌可以不用。
print-sheet-directions =
    四个方向
    牌竖直摆放，边贴着边，有一条公共边即为<b>相邻</b>。一张牌要<b>接上</b>相邻的牌，须位于它的：
    - <b>右上方</b>，点数大一，{ $suit ->
       *[same] 花色相同
        [any] 花色不限
    }；
    - <b>左下方</b>，点数小一，{ $suit ->
       *[same] 花色相同
        [any] 花色不限
    }；
    - <b>左上方</b>，点数大一，红黑相间；
    - <b>右下方</b>，点数小一，红黑相间。
    点数不能首尾相接。桌面上的百搭牌相当于空白牌：它能接任何牌，任何牌也都能接它。
print-combat-setup =
    准备
    六个菱形是<b>营地</b>。两人玩时用相对的营地，三人隔一个用一个，四人用两对相对的营地，五人则空出一个。把四枚星形的<b>王棋</b>放在己方营地的四角，十二枚圆形的<b>普通棋子</b>放在其余棋孔。
    你的<b>目标营地</b>是对面涂着你的颜色的营地，它的四角是你的<b>王位</b>。
    所有人掷骰，点数最大的先走，并列最大的重掷。按顺时针轮流。
print-combat-turn =
    一个回合
    走一枚自己的棋子，有两种走法：
    - <b>走</b>到相邻的空孔。
    - 沿直线<b>跳</b>过任何一方的一枚相邻棋子，落到紧挨其后的空孔。王棋也可以一次跳过两枚相连的棋子。可以朝任意方向连跳，次数不限，随时停下。
    棋子不能停在起点，但可以进出任何营地。只有无棋可走时才能跳过回合。
print-combat-capture =
    吃子与复活
    王棋可以跳到对手的王棋上，把它吃掉，这一步随即结束。不能吃普通棋子、站在对手自己王位上的王棋，以及紧挨着这一步起点的王棋。
    你的王棋从王位以外出发、停在你的王位上时，你可以立即在己方营地的空孔<b>复活</b>一枚被吃的王棋。在被吃之前到达不算数，但王棋可以先离开王位，再走回来。
    最后一枚王棋被吃，你就<b>出局</b>，所有棋子都离开棋盘。
print-combat-end =
    获胜
    王棋都站上王位、普通棋子填满目标营地的其余位置，或者场上只剩你一方，你就获胜。
    从你的第 61 回合起，只要你没有王棋被吃，对手留在你目标营地里的普通棋子就算替你填了那个棋孔。
    每方走满 200 回合后，<b>距离</b>最短者获胜：把你每枚棋子到目标营地最外端棋孔的步数相加，每枚被吃的王棋算 16 步。
print-combat-variants =
    其他玩法
    - <b>休战</b>（我们加的）。从你的第 61 回合起不能吃子，对手的王棋也和普通棋子一样，算替你填了目标营地的棋孔。
    - <b>竞速</b>（我们加的，最快）。开局只放王棋和己方营地前沿的四枚普通棋子。沿己方营地最外端到目标营地最外端的方向看，每步的终点都必须比起点更靠前。三枚王棋进入目标营地的任意位置即获胜。如果所有人都无棋可走，则三枚王棋到目标营地总步数最少者获胜，每缺一枚算 16 步。竞速同时采用休战规则。
    - <b>传统棋盘</b>就是平常的跳棋：每方十枚普通棋子，放在六角星的角上，没有王棋。
print-fantan-deal =
    发牌
    洗牌后一张一张发完所有的牌，手牌不给别人看。每开新的一盘，改从下一位玩家开始发。
    拿到<b>起始牌</b>的人把它打出，作为第一个<b>牌阵</b>，由顺时针方向的下一位玩家先出牌。起始牌是 7♦；皇家 A 牌组是 6♦，500 牌组是 8♦。
print-fantan-turn =
    一个回合
    在与某张牌相邻的空位放一张牌。一张非百搭牌能接上与它相邻的<b>每一张</b>牌，就是<b>常规出法</b>。因此任何牌都能长出分支，而连接两条分支的牌必须两边都接得上。
    有常规出法时不能过牌。以下出法则从不强制：
    - <b>百搭牌</b>可以放在与某张牌相邻的任何空位。
    - <b>人头牌</b>可以另开一个独立的牌阵，但仅限没有常规出法时。不同牌阵的牌永不相邻。
print-fantan-end =
    一盘结束
    有人出完手牌，或所有人接连过牌而成为<b>僵局</b>，一盘即告结束。出完的人得 25 分。其他人每出一张得 1 分（起始牌也算），手里每剩一张扣 2 分。
    只打一盘时，出完的人获胜；若成僵局，得分最高者获胜。也可以设一个<b>目标分</b>，通常是 100：各盘得分（包括负分）累计，直到有人达到目标分且独自领先。打满 50 盘则总分最高者获胜。
print-fantan-zodiac =
    使用星座牌组
    三张<b>土象</b>牌都是起始牌，各成一个牌阵，由金牛座持有者的下一位玩家先出牌。其他星座牌还可以这样出：
    - <b>火象</b>：放在与某张牌相邻的任何空位，点数和花色不变。
    - <b>风象</b>：放在花色合适的位置，当作相邻牌所要求的那一个点数，此后不变。
    - <b>水象</b>：放在点数合适的位置，不论花色和颜色。
    每有一象的三张星座牌都由你打出（包括起始牌），加 10 分。
print-fantan-variants =
    其他玩法
    - <b>主干</b>（我们加的，推荐）是穿过牌阵第一张牌、从左下到右上的那条线。在主干以外出的牌，左上方或右下方必须有牌相邻。
    - <b>不限花色</b>：右上方和左下方不论花色。
    - <b>强制出牌</b>。另洗一副牌作为罚牌堆。只要它还有牌，就不会成为僵局，有牌可出也可以过牌。但连续三次过牌（不论是谁）之后，你必须出一张牌，或摸罚牌堆顶的牌并结束回合。两者都会让过牌次数重新计算。从罚牌堆摸到的土象牌只是普通牌。
print-cornerstones-deal =
    发牌
    洗牌。把第一张牌正面朝上放下，作为<b>原石</b>，接下来的四张贴着它的四条边，作为<b>基石</b>。再接下来的三张是你的手牌。其余的牌背面朝上，作为牌库。
print-cornerstones-sequences =
    序列
    桌面上的牌向某些方向<b>开放</b>，并<b>通向</b>这些方向上与它相邻的空位。
    - <b>基石</b>向四个方向开放。
    - <b>交汇牌</b>也是如此：它是放在两张或更多牌同时通向的位置上的牌。
    - 其他牌只沿所接续序列的方向向前开放。
print-cornerstones-laying =
    出牌
    手牌可以按任意顺序打出，只要放得下，想出几张就出几张。
    - <b>数字牌</b>要放在有牌通向的位置，并且必须接上所有通向这里的牌。不朝这里开放的相邻牌没有要求。
    - <b>不能有死路</b>。如果一张数字牌不是交汇牌，而它正前方的位置已经有牌，那张牌必须能接上它，或者是基石（初始的或新的都行）。交汇牌不算基石。
    - <b>人头牌</b>和<b>百搭牌</b>可以放在与某张牌相邻的任何空位，成为新基石。
    - <b>星座牌</b>可以放在任何有牌通向的位置，能接上通向这里的任何牌，并成为新基石。
    - <b>A</b> 能作最小（1 点）时就作最小，否则作最大（比最大点数大一），此后不变。发作基石的 A，在原石上方两侧的作最小，在下方两侧的作最大。
print-cornerstones-drawing =
    摸牌
    你随时可以把剩下的手牌按摸到的顺序搁置，再摸接下来的三张；牌库不足三张就全部摸走。
    如果牌库已空，先把搁置的牌（包括刚才的手牌）作为新牌库：不洗牌，最先搁置的在最上面。牌库共翻三遍。
print-cornerstones-end =
    获胜
    你可以随时结束。得分是桌面上的牌数，包括开局发的五张。
    整副牌都摆上桌面即获胜。摆出至少 40 张，且四块初始基石都<b>已接牌</b>，也算获胜；“已接牌”指你在它通向的位置放过一张能接上它的牌。百搭牌和星座牌总能接上，人头牌则须点数和花色都合适。
print-cornerstones-variants =
    其他玩法
    - <b>其他目标</b>（我们加的）：41 张为“轻松”，46 张为“棘手”，49 张为“地狱”。
    - <b>同花色</b>，难得多：右上方和左下方只有同花色的牌才能接上。
print-baseball-deal =
    发牌
    洗牌。给双方各发七张，再给<b>本垒、一垒、二垒</b>和<b>三垒</b>各发一张明牌。其余的是牌库，用完后把弃牌洗成新牌库。手牌满十张就不再摸牌。
    一方在每局的上半局当<b>进攻方</b>，另一方在下半局进攻。每个半局开始时没有跑垒员，也无人出局，垒牌保持不变。进攻方和<b>防守方</b>先后把手牌补到七张，然后进攻方从第 2 步开始。
print-baseball-values =
    垒值与牌力
    垒上那张牌的点数就是<b>垒值</b>；发到垒上的百搭牌算 7。打出的牌的<b>牌力</b>等于点数，进攻方出红色牌或防守方出黑色牌时加 1。百搭牌可指定任意点数，但不会获得人头牌的能力；皇家 A 的颜色随其花色。人头牌和星座牌也可以当普通牌打出。
print-baseball-turn =
    一个回合
    双方轮流。行动要等对方应对后才生效，随后弃掉所用的牌，成为垒牌的除外。
    <b>1. 应对</b>对方刚宣告的行动，方式如下：
    - <b>放行</b>。行动生效，你的回合继续。
    - 用一张牌<b>拦截</b>击球（火象牌的击球除外）。摸一张牌，你的回合就此结束，进攻方必须应对。牌力更高或出的是 J，就造成出局；否则，或者拦截被否决，击球照常生效。
    - 用 K <b>否决</b>：行动无效，弃掉它所用的牌和这张 K。摸一张牌，你的回合就此结束。对方弃一张牌（即使已经三人出局），然后从第 2 步继续。否决不能再被应对。
    - 用水象牌<b>否决</b>：行动同样无效，但对方不用弃牌，你的回合继续。
    <b>2. 摸</b>一张牌。但如果已经三人出局，或进攻方在这个半局里第 13 次来到这一步，则改为结束半局。
    <b>3. 宣告</b>一个行动。在此之前，你可以弃掉风象牌，每弃一张摸两张；也可以把土象牌放作垒牌，但它不能是你仅剩的牌。这些都无需对方应对。
print-baseball-actions =
    行动
    进攻方可以出一张牌来：
    - <b>击球</b>，见下文。
    - <b>打牺牲打</b>：下一垒空着时，让一名跑垒员推进到那里。
    - <b>盗垒</b>，下一垒须空着：牌力不低于该垒的垒值，跑垒员就进垒，否则出局。
    防守方可以：
    - <b>牵制</b>跑垒员：牌力大于其所在垒的垒值与其余量之和，跑垒员就出局。
    - 用 J <b>封杀</b>任意一名跑垒员。
    - <b>换投</b>：弃两张牌，再摸两张。
    双方都可以：
    - 用一张手牌<b>换垒牌</b>。
    - 用 Q <b>窥牌</b>：查看牌库顶的三张牌，再按任意顺序放回。对方从第 2 步继续。牌库不足三张时，先把弃牌洗匀放到它下面。
print-baseball-hits =
    击球
    击球的牌力减去本垒、一垒中较低的垒值，就是<b>差值</b>。火象牌至少是一垒安打。
    结果 | 出局 | 一垒安打 | 二垒安打 | 三垒安打 | 本垒打
    差值 | 小于 0 | 0 | 1 | 2 | 3 及以上
    联赛 | 小于 1 | 1–4 | 5–8 | 9–12 | 13 及以上
    <b>联赛</b>一行是我们加的：想让比分低一些，可以约定采用。
    击球员依次经过二垒、三垒和本垒，遇到垒值高于击球牌力的垒，就停在它的前一垒。所有跑垒员都和击球员推进同样的垒数。无论以何种方式，每有一人回到本垒就得一分。
    跑垒员的<b>余量</b>取决于最近一次如何推进：表中的一垒安打到本垒打依次为 0 到 3；盗垒为牌力超出垒值的部分，最多 3；牺牲打为 0。
print-baseball-end =
    获胜
    打满九局的上下半局，短局则打三局。得分多者获胜。平分则进入延长局，延长九局后仍平分即为和局。
    <b>单人</b>玩时由你操控双方的手牌，没有延长局。先攻的一方得分多，就算你赢。
print-tomb-layout =
    布局
    洗牌，整副牌背面朝上作为<b>牌库</b>。所有牌堆起初都是空的，花色无关紧要。
    - 中央的<b>陵墓</b>是一个收牌堆，从 6 开始往下收到 A，共收四轮。
    - <b>外围的四个收牌堆</b>贴着它的四条边，各从 7 开始往上收到 K。
    - <b>四个暂存格</b>位于它的四个尖角，各能放一张牌，点数不限。
    - <b>六点堆</b>单独放在一旁，可以存放任意多张 6。
    - <b>废牌堆</b>存放从牌库翻出的牌，只有最上面的一张能移动。
print-tomb-play =
    玩法
    以下操作可按任意顺序进行：
    - <b>翻牌</b>：把牌库顶的牌正面朝上翻到废牌堆。牌库只翻一遍。
    - <b>收牌</b>：把废牌堆顶的牌、暂存格的牌或存着的 6 移到能收它的收牌堆。
    - <b>存牌</b>：把废牌堆顶的牌放进空的暂存格；如果是 6，也可以放进六点堆。存起来的牌只能移到收牌堆。
print-tomb-end =
    获胜
    52 张牌全部进入收牌堆即获胜。如果走不下去了，已收的牌数就是你的得分。
print-tomb-variants =
    其他玩法
    <b>多翻几遍</b>（我们加的）。牌库空了以后，把废牌堆整个翻过来作为牌库，不洗牌。想轻松些就共翻两遍，也可以翻三遍。

## previews

preview-name = Lozenge
preview-site = 五款菱形棋牌，和朋友或电脑对战，无需注册。
preview-no-script = Lozenge 需要 JavaScript。无法启用的话，可以用终端客户端 lozenge 来玩。
preview-match = { $game }：{ $players }
preview-bots = { $count } 个电脑
preview-match-state =
    { $status ->
        [waiting] { $seats } 人房间正在等待玩家加入。
        [playing] 对局正在进行，快来观战。
        [finished] 对局已结束，可以逐步回放。
       *[aborted] 对局已中止。
    }
preview-tournament = { $game } · { $format } · { $count } 名选手 · { $state }
preview-format =
    { $format ->
        [swiss] 瑞士制
        [race] 同牌竞赛
        [round_robin] 循环赛
        [knockout] 淘汰赛
        [arena] 竞技场
       *[other] 比赛
    }
preview-tournament-state =
    { $status ->
        [waiting] 报名中
        [playing] 进行中
       *[finished] 已结束
    }

## browser/languages

web-language = 语言
web-language-automatic = 自动（{ $language }）
web-language-model-made = 译文由 AI 模型生成，可能有误。
web-language-not-loaded = 无法加载该语言，请刷新页面。

## browser/options

web-option-name =
    { $name ->
        [board] 棋盘
        [max_turns] 回合上限
        [race] 竞速
        [deck] 牌组
        [jokers] 鬼牌
        [columns] 纵列
        [branches] 分支
        [diamond_force] 强制出牌
        [target] 目标分
        [innings] 局数
        [league] 联赛击球
        [passes] 翻牌遍数
        [goal] 目标牌数
       *[other] { $written }
    }
web-option-value =
    { $value ->
        [diamond] 菱形
        [classic] 传统
        [standard] 标准
        [royal-ace] 皇家 A
        [zodiac] 星座
        [suit] 同花色
        [any] 不限花色
        [free] 自由
        [spine] 主干
       *[other] { $written }
    }

## browser/outage

web-outage =
    { $cause ->
        [offline] 网络已断开。
       *[server] 服务器没有响应。
    }
