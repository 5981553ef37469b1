### This Arabic translation is model-made; docs/languages.md says how to correct it.
###
### Modern Standard Arabic, with Latin digits. Buttons, moves and log lines are verbal nouns, which need no gender.
### Some marks are invisible. What must read left to right (a move, a score) stands between U+2066 and U+2069; in `web-`
### messages the browser does that for cards and signed numbers. A message of the server's with no Arabic letter begins
### with U+200F, or it would run left to right. U+200E keeps the letters of web-club-tally over their figures.
### A plural category that is left out has the form of `other`. Left and right are the table's, which is never mirrored.
###
### game لعبة; match مباراة; table طاولة; seat مقعد; lobby غرفة الانتظار; round جولة; turn دور; move حركة; preset نمط
### rated مصنّفة; rating تصنيف; draw تعادل; takeback, undo تراجع; rematch مباراة إعادة; replay إعادة العرض
### resign استسلام; abort إلغاء; hint تلميح; practice تدريب; standing order أمر دائم; bot بوت; a bot's step درجة
### host مضيف; organiser منظّم; moderator مشرف; operator مدير الخادم; guest ضيف; token رمز وصول
### ban إيقاف; block حظر; mute كتم; silence منع من الدردشة; report بلاغ; seed بذرة; nonce قيمة عشوائية; commitment بصمة
### Swiss سويسري; round robin دوري; knockout خروج المغلوب; arena حلبة; tie مواجهة; bye إعفاء; standings الترتيب
### card ورقة; deck مجموعة; deal توزيعة; hand يد; rank رتبة; suit نوع; court ورقة مصوّرة; wild حرّة; sign برج
### clubs سباتي; diamonds ديناري; hearts كبة; spades بستوني; Ace آس; Jack ولد; Queen ملكة; King ملك
### patience سوليتير; stock كومة السحب; waste الكومة المكشوفة; foundation أساس; cell خانة
### to pass تمرير; a pass through the stock دورة; cornerstone حجر زاوية; junction ملتقى; spine العمود الأوسط
### board رقعة; peg بيدق; common عادي; super خارق; hole حفرة; super spot موقع ذهبي; home بيت; destination وجهة
### step خطوة; hop قفزة; capture أسر; revival إحياء; truce هدنة; a diamond's shape معيّن
### inning شوط; at bat الهجوم; in the field الدفاع; run نقطة; out إخراج; base قاعدة; runner عدّاء; hit ضربة
### single أحادية; double ثنائية; triple ثلاثية; home run هوم رن; lead فارق; margin هامش; action إجراء
### allow قبول; challenge اعتراض; cancel إبطال; steal سرقة; sacrifice تضحية; pickoff مباغتة; force إخراج إجباري
### relief تبديل; peek استطلاع

## language

language-name = العربية
language-direction = rtl

## baseball

baseball-name = بيسبول الماس
baseball-summary = هاجم ودافع بمجموعة أوراق واحدة، وسجّل نقاطًا أكثر من الفريق الآخر.
baseball-help-hit = في الهجوم، اضرب بورقة؛ تزيد قيمة الورقة الحمراء 1
baseball-help-sacrifice = في الهجوم، ضحِّ بأي ورقة ليتقدم ذلك العدّاء قاعدة واحدة
baseball-help-steal = في الهجوم، يتقدم ذلك العدّاء إذا بلغت الورقة قيمة القاعدة التالية، وإلا خرج
baseball-help-pickoff = في الدفاع، يخرج ذلك العدّاء إذا فاقت الورقة مجموع قاعدته وهامشه
baseball-help-force = في الدفاع، يُخرج الولد ذلك العدّاء
baseball-help-relief = في الدفاع، ارمِ ورقتين واسحب ورقتين
baseball-help-base = استبدل ورقة إحدى القواعد
baseball-help-peek = تكشف لك الملكة أعلى ثلاث أوراق في كومة السحب
baseball-help-order = بعد الاستطلاع، اذكر مواضعها القديمة بالترتيب الجديد، بدءًا من الأعلى
baseball-help-allow = اقبل تنفيذ الإجراء المعلن
baseball-help-challenge = ضد الضربة، تُخرج الضاربَ قيمةٌ أعلى أو ولد؛ تزيد قيمة الورقة السوداء 1
baseball-help-cancel = يُبطل الملك أو البرج المائي الإجراء المعلن
baseball-help-discard = ارمِ ورقة بعد أن يُبطل ملكٌ إجراءك
baseball-help-air = قبل إجرائك، ارمِ برجًا هوائيًا واسحب ورقتين
baseball-help-earth = قبل إجرائك، اجعل برجًا ترابيًا ورقة قاعدة
baseball-help-wild = تُحدَّد رتبة الورقة الحرّة حين تُلعب لقيمتها أو توضع قاعدةً
baseball-order-harmless = قبول كل ما لا يكلّفني قاعدة ولا إخراجًا
baseball-order-singles = قبول كل ما دون الضربة الثنائية أو النقطة أو الإخراج
baseball-order-all = قبول كل شيء
baseball-option-league = ضربات الدوري: تحتاج الضربة الأحادية إلى فارق 1، وكل قاعدة بعدها إلى 4 أخرى
baseball-option-innings = عدد الأشواط؛ اللعبة السريعة 3 أشواط
baseball-base =
    { $base ->
        [first] القاعدة الأولى
        [second] القاعدة الثانية
        [third] القاعدة الثالثة
       *[home] القاعدة الرئيسية
    }
baseball-action =
    { $action ->
        [sacrifice] التضحية
        [steal] السرقة
        [pickoff] المباغتة
        [force] الإخراج الإجباري
        [relief] التبديل
        [base] تغيير القاعدة
        [peek] الاستطلاع
        [challenge] الاعتراض
       *[hit] الضربة
    }
baseball-named = { $card } برتبة { $rank }
baseball-announce-hit = ضربة بالورقة { $card }
baseball-announce-sacrifice = تضحية بالورقة { $card } لتقديم عدّاء { baseball-base }
baseball-announce-steal = محاولة سرقة { baseball-base } بالورقة { $card }
baseball-announce-pickoff = محاولة مباغتة عدّاء { baseball-base } بالورقة { $card }
baseball-announce-force = لعب { $card } لإخراج عدّاء { baseball-base } إجباريًا
baseball-announce-relief = طلب تبديل { $cards }
baseball-announce-base = وضع { $card } على { baseball-base }
baseball-announce-peek = لعب { $card } لاستطلاع كومة السحب
baseball-valued = { $play }، والقيمة { $value }
baseball-allow = قبول { baseball-action }
baseball-allow-failing = قبول الاعتراض، وهو فاشل
baseball-challenge = اعتراض على الضربة بالورقة { $card }، والقيمة { $value }
baseball-cancel = إبطال { baseball-action } بالورقة { $card }
baseball-discard = رمي { $card }
baseball-air = لعب البرج الهوائي { $card } وسحب { rules-cards }
baseball-earth = لعب البرج الترابي { $card }
baseball-order = ترتيب أعلى ثلاث أوراق في كومة السحب
baseball-outcome = ‏{ $play }. { $outcome }
baseball-hit =
    { $bases ->
        [1] ضربة أحادية
        [2] ضربة ثنائية
        [3] ضربة ثلاثية
       *[4] هوم رن
    }
baseball-hit-stopped = { baseball-hit }، مع التوقف قبل { baseball-base }
baseball-weak-hit = إخراج: الضربة أضعف من القاعدتين الرئيسية والأولى
baseball-caught = إخراج: الاعتراض أقوى من الضربة
baseball-forced-at-first = إخراج: الولد يُخرج الضارب عند القاعدة الأولى
baseball-comes-home = يصل العدّاء إلى القاعدة الرئيسية
baseball-moves-up = يتقدم العدّاء إلى { baseball-base }
baseball-stolen = يسرق العدّاء { baseball-base }
baseball-caught-stealing = إخراج: فشلت سرقة { baseball-base }
baseball-picked-off = إخراج: نجحت مباغتة عدّاء { baseball-base }
baseball-forced-out = إخراج: يخرج عدّاء { baseball-base } إجباريًا
baseball-safe = آمن: يبقى العدّاء على { baseball-base }
baseball-replaced = تحل { $card } محل { $old }، فتصبح قيمة { baseball-base } { $worth }
baseball-scores =
    { $outcome }: تُسجَّل { $count ->
        [one] نقطة واحدة
        [two] نقطتان
        [few] { $count } نقاط
       *[other] { $count } نقطة
    }
baseball-challenge-fails = يفشل الاعتراض. { $outcome }
baseball-three-outs = { $play }. ثلاثة إخراجات: { $next }
baseball-out-of-turns = { $play }. استنفد الفريق المهاجم أدواره الاثني عشر: { $next }
baseball-on-to-top = يبدأ النصف الأول من الشوط { $inning }
baseball-on-to-bottom = يبدأ النصف الثاني من الشوط { $inning }
baseball-game-ends = تنتهي المباراة بنتيجة ⁦{ $visitors }–{ $hosts }⁩
baseball-refusal-must-answer = رُدّ أولًا على { baseball-action }: بالقبول، أو بالإبطال بملك أو برج مائي
baseball-refusal-must-answer-hit = رُدّ أولًا على الضربة: اقبلها، أو اعترض عليها، أو أبطلها بملك أو برج مائي
baseball-refusal-must-discard = أبطل ملكٌ إجراءك، فعليك أولًا رمي ورقة
baseball-refusal-must-order = رتّب أولًا الأوراق الثلاث التي كشفتها ملكتك، مثل ⁦order 3 1 2⁩
baseball-refusal-nothing-to-answer = لا يوجد ما تردّ عليه: حان دورك لإعلان إجراء
baseball-refusal-nothing-to-discard = لا ترمي ورقة إلا إذا أبطل ملكٌ إجراءك
baseball-refusal-nothing-to-order = لا ترتّب كومة السحب إلا بعد استطلاع بملكة
baseball-refusal-unnamed = الورقة { $card } حرّة: حدّد رتبتها من 1 إلى { $top }، مثل ⁦{ $written }={ $top }⁩
baseball-refusal-not-wild = للورقة { $card } رتبتها: لا تُحدَّد الرتبة إلا لورقة حرّة
baseball-refusal-offense-only = أنت في الدفاع: { baseball-action } للفريق المهاجم فقط
baseball-refusal-defense-only = أنت في الهجوم: { baseball-action } للفريق المدافع فقط
baseball-refusal-no-runner = لا عدّاء على { baseball-base }: حدّد القاعدة التي يقف عليها العدّاء
baseball-refusal-blocked = يجب أن تكون القاعدة التالية خالية، وهناك عدّاء على { baseball-base }
baseball-refusal-not-a-jack = لا تصلح { $card } للإخراج الإجباري: يصلح له الولد وحده، لا برج ولا ورقة حرّة
baseball-refusal-not-a-queen = لا تصلح { $card } للاستطلاع: تصلح له الملكة وحدها، لا برج ولا ورقة حرّة
baseball-refusal-relief-pair = يحتاج التبديل إلى ورقتين مختلفتين، بترتيب المجموعة
baseball-refusal-not-a-hit = لا اعتراض إلا على ضربة
baseball-refusal-fire-hit = الورقة { $card } برج ناري، ولا اعتراض على ضربته
baseball-refusal-cannot-cancel = لا تصلح { $card } للإبطال: يصلح له الملك وحده، أو البرج المائي (الكبة) في مجموعة الأبراج
baseball-refusal-not-air = ليست { $card } برجًا هوائيًا: الأبراج الهوائية هي ⁦J♠⁩ و⁦Q♠⁩ و⁦K♠⁩ في مجموعة الأبراج
baseball-refusal-not-earth = ليست { $card } برجًا ترابيًا: الأبراج الترابية هي ⁦J♦⁩ و⁦Q♦⁩ و⁦K♦⁩ في مجموعة الأبراج
baseball-refusal-only-card = ليس في يدك غير { $card }، وتحتاج إلى ورقة لإعلان إجراء
baseball-refusal-not-an-order = يذكر الترتيب كلًّا من المواضع 1 و2 و3 مرة واحدة
baseball-form-verb = تبدأ الحركة بإحدى هذه الكلمات: ⁦hit, sacrifice, steal, pickoff, force, relief, base, peek, order, allow, challenge, cancel, discard, air, earth⁩
baseball-form-relief = يحتاج التبديل إلى ورقتين، مثل ⁦relief JH AS⁩
baseball-form-base = حدّد قاعدة قبل الورقة: home أو first أو second أو third
baseball-form-card = تلزمها ورقة، تُكتب مثل ⁦10H⁩ أو ⁦QS⁩
baseball-form-no-rank = لا تُحدَّد الرتبة إلا لورقة حرّة تُلعب لقيمتها أو توضع قاعدةً
baseball-form-rank = تُكتب رتبة الورقة الحرّة رقمًا، مثل ⁦RH=12⁩
baseball-form-order = اذكر المواضع 1 و2 و3 بترتيبها الجديد، مثل ⁦order 3 1 2⁩
baseball-preset-short = ثلاثة أشواط
baseball-preset-short-meaning = ضربات الدوري في مباراة قصيرة
baseball-preset-league = الدوري
baseball-preset-league-meaning = تسعة أشواط، النقاط فيها قليلة والهوم رن حدث كبير
baseball-preset-original = الأصلي
baseball-preset-original-meaning = قواعد المبتكرين كما هي: تسعة أشواط غزيرة النقاط

## coach

coach-too-long =
    في المباراة { $moves ->
        [one] حركة واحدة
        [two] حركتان
        [few] { $moves } حركات
       *[other] { $moves } حركة
    }، والحد الأقصى للتحليل { $most }
coach-absent = لا مدرّب هنا للعبة { $game }
coach-gave-up = هذا تخلٍّ عن لعبة كان الفوز بها ما زال ممكنًا
coach-more-deals = الحركة الأفضل تفوز في عدد أكبر من التوزيعات التي توافق ما كان ظاهرًا
coach-combat-win = فاتت هنا حركة تفوز فورًا
coach-combat-lets-win = أتاح هذا لمنافس أن يفوز في الحركة التالية
coach-combat-capture = فاتت هنا فرصة أسر الخارق في { $hole }
coach-combat-exposed = عرّض هذا الخارقَ في { $hole } للأسر
coach-combat-revival = فاتت هنا فرصة إحياء
coach-combat-threat = فاتت هنا فرصة مهاجمة خارق
coach-combat-stride =
    الحركة الأفضل تتقدم أكثر بمقدار { $more ->
        [one] خطوة واحدة
        [two] خطوتين
        [few] { $more } خطوات
       *[other] { $more } خطوة
    }
coach-combat-ladder =
    ترك هذا لمنافس قفزة بطول { $steps ->
        [one] خطوة واحدة
        [two] خطوتين
        [few] { $steps } خطوات
       *[other] { $steps } خطوة
    }
coach-combat-prepare =
    الحركة الأفضل تمهّد لقفزة بطول { $steps ->
        [one] خطوة واحدة
        [two] خطوتين
        [few] { $steps } خطوات
       *[other] { $steps } خطوة
    }
coach-combat-position = الحركة الأفضل تحقق تقدمًا أكبر بعد بضعة أدوار
coach-fantan-passed = ضيّع هذا دورًا كان يمكن فيه وضع ورقة
coach-fantan-hold = وضع { $card } الآن يفيد الآخرين أكثر من تأجيلها
coach-fantan-out = كان وضع { $card } سينهي الجولة
coach-fantan-wild = استهلك هذا { $card }، وهي تصلح لأي مكان وكانت ستغني عن تمرير لاحقًا
coach-fantan-own = ترك هذا مكانًا لـ{ $count } من أوراق اليد، والحركة الأفضل لـ{ $better }
coach-fantan-others = ترك هذا مكانًا لـ{ $count } من أوراق الآخرين، والحركة الأفضل لـ{ $better } فقط
coach-fantan-keep = كان يمكن تأجيل { $card }، وكانت { $other } أَولى
coach-baseball-out = أهدى هذا الخصمَ إخراجًا
coach-baseball-let-in =
    سمح هذا بتسجيل { $runs ->
        [one] نقطة كان يمكن منعها
        [two] نقطتين كان يمكن منعهما
        [few] { $runs } نقاط كان يمكن منعها
       *[other] { $runs } نقطة كان يمكن منعها
    }
coach-baseball-no-out = فاتت هنا فرصة إخراج
coach-baseball-runs =
    كان يمكن للحركة الأفضل أن تزيد النتيجة { $runs ->
        [one] نقطة واحدة
        [two] نقطتين
        [few] { $runs } نقاط
       *[other] { $runs } نقطة
    }
coach-baseball-spent = استهلك هذا ورقة على أمر قليل الضرر
coach-baseball-allowed = سمح هذا بأمر كان منعه يستحق ورقة
coach-baseball-low = كان الاعتراض على هذه الضربة سهلًا، وفي اليد ضربة أقوى
coach-baseball-risk = مخاطرة هذه الضربة أكبر من مكسبها المحتمل
coach-baseball-swing = كانت هذه لحظة الضرب
coach-baseball-bases =
    كان تغيير قاعدة سيجعل الضربات { $side ->
        [offense] أبعد
       *[defense] أصعب
    }
coach-cornerstones-aside = نُحّيت { $card } جانبًا مع أن لها مكانًا جيدًا
coach-cornerstones-early = كان الأفضل إبقاء { $card } للدورة التالية
coach-cornerstones-unbuilt = فاتت هنا فرصة البناء على حجر زاوية، والفوز يتطلب الأربعة كلها
coach-cornerstones-places = ترك هذا مكانًا لـ{ $count } من أوراق الأرقام القادمة، والحركة الأفضل لـ{ $better }
coach-cornerstones-room = الحركة الأفضل تترك مجالًا أوسع للأوراق القادمة
coach-tomb-order = بناء { $other } قبل { $card } يحرّر ورقة أو خانة أنفع
coach-tomb-unbuilt = فاتت هنا فرصة بناء { $card }
coach-tomb-buried = دفن هذا { $card }، وكان يجدر إبقاؤها في المتناول
coach-tomb-cell = شغل هذا خانة جانبية بالورقة { $card }، وكانت الخانة أهم من الورقة
coach-aim-capture =
    أوقِع خارقًا في الأسر خلال { $turns ->
        [one] دور واحد
        [two] دورين
        [few] { $turns } أدوار
        [many] { $turns } دورًا
       *[other] { $turns } دور
    } دون أن تخسر خارقًا
coach-aim-finish =
    حقّق الفوز خلال { $turns ->
        [one] دور واحد
        [two] دورين
        [few] { $turns } أدوار
        [many] { $turns } دورًا
       *[other] { $turns } دور
    } مهما فعل منافسك
coach-aim-tomb = كومة السحب مكشوفة. انقل كل الأوراق إلى الأساسات
coach-aim-cornerstones =
    كومة السحب مكشوفة. عليك بلوغ { $goal ->
        [one] ورقة واحدة
        [two] ورقتين
        [few] { $goal } أوراق
       *[other] { $goal } ورقة
    }، مع البناء على كل أحجار الزاوية
coach-puzzle-over = ينتهي اللغز قبل الحركة { $text }
coach-any-scores = الحركة الأفضل تزيد النتيجة فورًا بمقدار { $more }
coach-any-wins = الحركة الأفضل تفوز في عدد أكبر من المباريات التي جُرّبت من هنا

## combat

combat-name = معركة الماس
combat-summary = سابِق ببيادقك إلى البيت المقابل؛ البيادق الخارقة تقفز أبعد ويأسر بعضها بعضًا.
combat-help-move = انقل البيدق من ⁦n4⁩ إلى ⁦m5⁩ بخطوة أو قفزة؛ اذكر الحفرتين الأولى والأخيرة فقط
combat-help-revive = أعد خارقًا أسيرًا إلى ⁦o2⁩ بعد أن تكسب حق الإحياء
combat-help-pass = ارفض الإحياء، أو أنهِ دورًا لا حركة لك فيه
combat-order-pass = التمرير عند الاضطرار
combat-option-board = رقعة الماس ببيادقها الخارقة، أو نجمة الداما الصينية الكلاسيكية
combat-option-max-turns = عدد أدوار كل لاعب قبل أن يُحسم الفوز بأقصر مسافة متبقية
combat-option-race = سباق بأربعة بيادق عادية لكل لاعب وحركات إلى الأمام فقط: يفوز أول من يوصل ثلاثة بيادق خارقة إلى أي مكان في وجهته
combat-peg =
    { $peg ->
        [super] خارق
       *[common] بيدق
    }
combat-step = خطوة { combat-peg } من { $from } إلى { $to }
combat-hop = قفزة { combat-peg } من { $from } إلى { $to }
combat-hops = قفزات { combat-peg } من { $from } إلى { $to } عبر { $via }
combat-revive = إحياء خارق في { $hole }
combat-decline = رفض إحياء خارق
combat-pass = تمرير لعدم وجود حركة
combat-captures = { $play }، مع أسر خارق
combat-puts-out = { $play }، مع أسر آخر خارق لمنافس وإقصائه
combat-earns-revival = { $play }، مع كسب حق الإحياء
combat-refusal-off-board = لا توجد حفرة { $hole } في الرقعة الكلاسيكية
combat-refusal-no-peg = لا بيدق في { $hole }
combat-refusal-rivals-peg = لا تحرّك إلا بيادقك، والبيدق في { $hole } لمنافس
combat-refusal-unmoved = لا يُنهي البيدق حركته في الحفرة التي غادرها
combat-refusal-taken = يحتاج البيدق إلى حفرة فارغة، والحفرة { $hole } مشغولة
combat-refusal-common-hops-one = لا يقفز البيدق العادي إلا فوق بيدق واحد
combat-refusal-super-hops-two = يقفز الخارق فوق بيدقين متتاليين على الأكثر
combat-refusal-no-route = لا خطوة ولا سلسلة قفزات توصل من { $from } إلى { $to }
combat-refusal-common-captures = لا يأسر إلا الخارق، والبيدق في { $hole } عادي
combat-refusal-captures-common = لا يمكن أسر بيدق عادي
combat-refusal-captures-on-spot = لا يمكن أسر خارق يقف على أحد مواقعه الذهبية
combat-refusal-captures-neighbour = لا يأسر الخارق خارقًا مجاورًا للحفرة التي بدأ منها حركته
combat-refusal-hops-on-from-capture = الأسر يُنهي الحركة، فلا يواصل الخارق القفز بعده
combat-refusal-truce = بدأت الهدنة، فلا أسر بعد الآن
combat-refusal-not-forward = في السباق، يجب أن تنتهي الحركة في موضع متقدم على موضع بدايتها
combat-refusal-has-move = لا يجوز التمرير إلا إذا لم تكن لديك حركة
combat-refusal-revival-pending = كسبت حق الإحياء: أعد خارقًا إلى حفرة فارغة في بيتك، أو مرّر
combat-refusal-no-revival = لا إحياء إلا عند وصول خارق لك إلى موقع ذهبي ولديك خارق أسير
combat-refusal-revives-away = يكون إحياء الخارق في بيتك، والحفرة { $hole } خارجه
combat-unknown-hole = لا توجد حفرة { $text } في الرقعة
combat-move-form = اكتب حفرتين (⁦n4-m5⁩)، أو revive ثم حفرة (⁦revive o2⁩)، أو pass
combat-no-route-needed = اكتب الحفرتين الأولى والأخيرة فقط؛ يُحسب المسار تلقائيًا
combat-setup-entries = يحتاج `pegs` إلى عنصر لكل مقعد، أي { $seats } لا { $entries }
combat-setup-to-move = يجب أن يكون `to_move` مقعدًا من 0 إلى { $last }، لا { $seat }
combat-setup-no-super = يحتاج المقعد { $seat } إلى خارق واحد على الأقل
combat-setup-no-table = لا تدعم الرقعة هذا العدد من المقاعد: { $seats }
combat-setup-too-many =
    للمقعد { $seat } { $peg ->
        [super] بيادق خارقة
       *[common] بيادق عادية
    } أكثر من المسموح: الحد في هذه الرقعة { $most }
combat-setup-shared-hole = يقف بيدقان في { $hole }
combat-preset-quick = السريع
combat-preset-quick-meaning = سباق ببيادق قليلة وبلا رجوع: أوصِل أي ثلاثة من بيادقك الخارقة الأربعة
combat-preset-full = الكامل
combat-preset-full-meaning = أوصِل البيادق الستة عشر كلها. يتوقف الأسر بعد 60 دورًا
combat-preset-classic = الداما الصينية
combat-preset-classic-meaning = النجمة الكلاسيكية، بعشرة بيادق لكل لاعب وبلا أسر
combat-preset-original = الأصلي
combat-preset-original-meaning = قواعد المبتكرين كما هي

## cornerstones

cornerstones-name = سوليتير أحجار الزاوية
cornerstones-summary = ابنِ سلاسل تمتد من أربعة أحجار زاوية حتى تصير على الطاولة 40 ورقة على الأقل.
cornerstones-help-lay = ضع ⁦8♦⁩ في الخانة ⁦0,2⁩؛ تزيد x نحو اليمين وy نحو الأعلى
cornerstones-help-draw = نحِّ بقية يدك جانبًا واسحب ثلاث أوراق؛ لديك ثلاث دورات
cornerstones-help-stop = أنهِ اللعبة؛ تفوز بوضع 40 ورقة والبناء على أحجار الزاوية الأربعة
cornerstones-option-goal = عدد الأوراق اللازم وضعها على الطاولة للفوز، بدلًا من 40
cornerstones-option-columns = هل يقبل العمود أي نوع، أم يلتزم نوعًا واحدًا وهو أصعب بكثير
cornerstones-lay = وضع { $card } في { $cell }
cornerstones-lay-cornerstone = وضع { $card } في { $cell } حجرَ زاوية جديدًا
cornerstones-lay-junction = وضع { $card } في { $cell } لتكون ملتقى
cornerstones-low = { $card } بالرتبة الدنيا
cornerstones-high = { $card } بالرتبة العليا
cornerstones-builds =
    { $play }، مع البناء على { $count ->
        [one] واحد
        [two] اثنين
       *[other] { $count }
    } من أحجار الزاوية الأولى
cornerstones-all-laid = { $play }، والفوز بوضع المجموعة كلها
cornerstones-draw = سحب { $cards }
cornerstones-new-pass = بدء الدورة { $pass } وسحب { $cards }
cornerstones-stop = توقف عند { rules-cards } على الطاولة
cornerstones-wins = { $play }، وتحقيق الفوز
cornerstones-unbuilt =
    { $play }، لكن دون البناء على { $count ->
        [one] واحد
        [two] اثنين
       *[other] { $count }
    } من أحجار الزاوية
cornerstones-short = { $play }، بفارق { $short } عن الهدف { $goal }
cornerstones-refusal-unreached = لا يمكن وضع { $card } في { $cell }: لا ورقة مفتوحة نحو تلك الخانة، فلا تقبل إلا ورقة مصوّرة أو حرّة
cornerstones-refusal-dead-end = ستصنع { $card } طريقًا مسدودًا: يجب أن تتبعها الورقة التالية، { $next }، أو أن تكون حجر زاوية
cornerstones-refusal-no-more-passes = لا يمكنك السحب: كومة السحب فارغة، وهذه آخر الدورات الثلاث
cornerstones-move-form = اكتب حركة مثل ⁦8D@0,2⁩ أو draw أو stop
cornerstones-preset-gentle = الهادئ
cornerstones-preset-gentle-meaning = ضع 41 ورقة. باللعب المتأني تفوز في معظم التوزيعات
cornerstones-preset-tricky = الصعب
cornerstones-preset-tricky-meaning = ضع 46 ورقة. باللعب المتأني تفوز في نحو نصف التوزيعات
cornerstones-preset-fiendish = القاسي
cornerstones-preset-fiendish-meaning = ضع 49 ورقة. باللعب المتأني تفوز في توزيعة من كل أربع

## errors

error-json-object = تتعذر قراءة JSON: المتوقع كائن بترميز ⁦UTF-8⁩
error-json = تتعذر قراءة JSON: { $cause }
error-field = الحقل `{ $field }`: { $cause }
error-query = تتعذر قراءة الاستعلام: { $cause }
error-query-field = في الاستعلام حقل غير معروف `{ $field }`؛ يقبل هذا المسار { $known }
error-query-unwanted = في الاستعلام حقل غير معروف `{ $field }`؛ لا يقبل هذا المسار أي حقل
error-body-unwanted = حقل غير معروف `{ $field }`؛ لا يقبل هذا الطلب أي محتوى
error-body-cut = وصل محتوى الطلب ناقصًا
error-body-large = يتجاوز محتوى الطلب الحد البالغ { $limit } بايت
error-body-slow = تأخر وصول محتوى الطلب كثيرًا
error-method = لا يقبل هذا المسار تلك الطريقة
error-key-form = يتكون مفتاح منع التكرار من 1 إلى 255 من محارف ASCII القابلة للطباعة
error-key-reused = سبق استخدام مفتاح منع التكرار هذا لطلب مختلف
error-not-websocket = هذا مسار WebSocket: { $cause }
error-version = يستخدم هذا الخادم الإصدار { $ours } من البروتوكول، لا { $theirs }
error-hello-first = يجب أن تكون الرسالة الأولى `hello`
error-hello-twice = سبق إرسال `hello` في هذا الاتصال
error-hello-slow = تأخر وصول رسالة `hello` كثيرًا
error-pong-slow = تأخر الرد على ping كثيرًا
error-message-large = تتجاوز الرسالة الحد البالغ { $limit } بايت
error-no-route = هذا المسار غير موجود؛ تجد المسارات في ⁦/api/v1/openapi.json⁩
error-no-file = هذا الملف غير موجود
error-no-page = هذه الصفحة غير موجودة
error-no-match = هذه المباراة غير موجودة
error-match-form = هذه المباراة غير موجودة: تُحدَّد المباراة بمعرّفها، أو برمزها المكوّن من 6 أو 8 أحرف وأرقام
error-no-invite-code = رمز الدعوة هذا غير موجود
error-no-player = هذا اللاعب غير موجود
error-no-such-token = رمز الوصول هذا غير موجود
error-no-ply = هذه الحركة غير موجودة في المباراة
error-no-chat-line = هذه الرسالة غير موجودة في الدردشة
error-no-daily-deal = هذه التوزيعة اليومية غير موجودة: التوزيعات اليومية لألعاب السوليتير فقط
error-game-absent = اللعبة `{ $game }` غير متوفرة على هذا الخادم
error-game-faulty = في اللعبة `{ $game }` خلل، فلا يمكن فتح هذه المباراة
error-game-closed = تكرر تجمّد اللعبة `{ $game }`، فأُغلقت إلى أن يُعاد تشغيل الخادم
error-rules-absent = تُلعب هذه المباراة بالإصدار { $version } من قواعدها، وهو غير متوفر على هذا الخادم
error-no-token = يلزم رمز وصول؛ تحصل عليه من ⁦POST /api/v1/guests⁩
error-bad-token = رمز الوصول غير معروف أو ملغى
error-api-token = لا يمكن إدارة الحساب برمز وصول API
error-banned = هذا الحساب موقوف على الخادم
error-wrong-credentials = الاسم أو كلمة المرور غير صحيحة
error-wrong-password = كلمة المرور غير صحيحة
error-password-needed = تلزم كلمة مرورك في `password`
error-password-length = تتكون كلمة المرور من 8 أحرف إلى 256 حرفًا
error-guest-password = ليس للضيف كلمة مرور؛ أنشئ حسابًا أولًا
error-passwordless = ليس لهذا اللاعب كلمة مرور
error-registered = لديك حساب مسجّل بالفعل
error-wrong-recovery = الاسم أو رمز الاسترداد غير صحيح
error-link-spent = هذا الرابط مستخدَم أو منتهي الصلاحية أو مكتوب خطأً؛ اطلب رابطًا جديدًا
error-language = اللغة «{ $tag }» غير متوفرة هنا؛ المتوفر هو { $tags }
error-no-mail = لا يرسل هذا الخادم بريدًا
error-email-form = يُكتب عنوان البريد مثل ⁦ada@example.org⁩
error-unsubscribe-gone = هذا الرابط مكتوب خطأً، أو أن عنوان بريده تغيّر أو أُزيل
error-push-address = لا يُرسل الإشعار الفوري إلا إلى عنوان HTTPS عام لا يتجاوز 2000 حرف
error-push-keys = مفتاحا الاشتراك نقطة على ⁦P-256⁩ و16 بايت، وكلاهما بترميز base64url
error-notification-kind = الأنواع هي: ⁦your_turn, time_low, challenge, challenge_declined, match_began, match_ended, moderated⁩
error-mute-self = لا يمكنك كتم نفسك
error-follow-self = لا يمكنك متابعة نفسك
error-block-self = لا يمكنك حظر نفسك
error-follow-blocked = لا يمكنك متابعة { $who }
error-blocked = لا يمكنك الجلوس إلى هذه الطاولة
error-you-blocked = لقد حظرت { $who }
error-holiday-past = أقرب يوم للعودة هو الغد، بتوقيت UTC
error-holiday-long =
    رصيد إجازتك هذا العام { $left ->
        [one] يوم واحد
        [two] يومان
        [few] { $left } أيام
        [many] { $left } يومًا
       *[other] { $left } يوم
    }، وهذه الإجازة تتطلب { $wanted ->
        [one] يومًا واحدًا
        [two] يومين
        [few] { $wanted } أيام
        [many] { $wanted } يومًا
       *[other] { $wanted } يوم
    }
error-challengers-choice = قيمة `challengers` هي anyone أو registered أو friends أو nobody
error-no-challenges = إعدادات { $who } لا تسمح بتحدّياتك
error-invite-self = لا يمكنك دعوة نفسك
error-too-many-invited = عدد المقاعد ({ $seats }) لا يكفي المضيف والبوتات والمدعوين
error-no-seat-to-keep = كل المقاعد مشغولة أو محجوزة
error-seats-kept = المقاعد المتبقية محجوزة لآخرين
error-not-invited = لا مقعد محجوز لك في هذه المباراة
error-invitation-gone = لم تعد هذه الدعوة قائمة
error-invitation-taken = سبق قبول هذه الدعوة
error-not-moderator = هذا متاح للمشرفين فقط
error-moderator-guest = لا يكون مشرفًا إلا لاعب مسجّل
error-banned-why = هذا الحساب موقوف على الخادم { $term }: { $reason }
error-silenced = منعك مشرف من الدردشة { $term }: { $reason }
error-name-locked = فرض عليك مشرف هذا الاسم { $term }: { $reason }
error-report-subject = قيمة `subject` هي chat أو name أو player
error-report-self = لا يمكنك الإبلاغ عن نفسك
error-report-closed = سبق البتّ في هذا البلاغ
error-needs-line = يلزم تحديد `match` ورقم `line`
error-needs-player = يلزم تحديد `player`
error-needs-report = يلزم تحديد `report`
error-no-report = هذا البلاغ غير موجود
error-no-act = هذا الإجراء غير موجود
error-act-kind = قيمة `kind` هي remove_line أو silence أو rename أو ban أو dismiss
error-act-hours = قيمة `hours` من 1 إلى { $most }، وهي للمنع من الدردشة وتغيير الاسم والإيقاف فقط
error-act-over = أُلغي هذا الإجراء أو انتهت مدته
error-act-deleted = حساب هذا اللاعب محذوف
error-act-moderator = لا يتخذ إجراءً بحق مشرف إلا مدير الخادم
error-act-own-report = البلاغ المقدَّم عنك ينظر فيه مشرف آخر
error-name-taken = هذا الاسم، أو اسم يشبهه، يستخدمه لاعب مسجّل
error-name-id = لا يجوز أن يكون الاسم على هيئة معرّف
error-name-dots = لا يجوز أن يكون الاسم نقطة أو نقطتين، فعناوين الويب لا تقبل ذلك
error-name-guest = لا يجوز أن يحتوي الاسم على «⁦(guest⁩»، فهي علامة الضيوف
error-name-reserved = هذا الاسم محجوز للبوتات والمقاعد الشاغرة والحسابات المحذوفة أو الموقوفة
error-text-empty =
    { $what ->
       *[name] لا يجوز ترك الاسم فارغًا
        [chat] لا يجوز ترك الرسالة فارغة
        [label] لا يجوز ترك التسمية فارغة
        [reason] لا يجوز ترك السبب فارغًا
    }
error-text-control =
    لا تُقبل في { $what ->
       *[name] الاسم
        [chat] الرسالة
        [label] التسمية
        [reason] السبب
    } محارف التحكم أو تغيير الاتجاه، مثل { $point }
error-text-long =
    أقصى طول { $what ->
       *[name] للاسم
        [chat] للرسالة
        [label] للتسمية
        [reason] للسبب
    } { $limit ->
        [one] حرف واحد
        [two] حرفان
        [few] { $limit } أحرف
        [many] { $limit } حرفًا
       *[other] { $limit } حرف
    }، لا { $length }
error-chat-choice = قيمة `chat` هي anyone أو seats أو off
error-chat-seats = قصر المضيف هذه الدردشة على اللاعبين
error-chat-off = أوقف المضيف هذه الدردشة
error-too-many-bots = عدد البوتات أكبر من المقاعد المتبقية بعد مقعد المضيف
error-host-only-alone = اللعبة الفردية يلعبها مضيفها
error-only-bots = تحتاج الطاولة إلى شخص واحد على الأقل في مقاعدها
error-rated-one-seat = لا تكون المباراة الفردية مصنّفة
error-rated-bots = لا تقبل المباراة المصنّفة بوتات
error-deal-not-patience = التوزيعات اليومية والقابلة للفوز لألعاب السوليتير فقط
error-daily-options = تُلعب توزيعة اليوم بالخيارات الافتراضية
error-preset-rules = يُلعب النمط `{ $preset }` بالإصدار { $own } من القواعد، لا { $asked }؛ احذف `rules`
error-step = درجات السلّم من { $bottom } إلى { $top }، وليس فيها { $step }
error-clock-days = تمنح الساعة من يوم إلى 14 يومًا لكل حركة
error-clock-live = الوقت الأساسي من ثانية إلى 3 ساعات، والزيادة حتى 3 دقائق
error-no-quick-match = { $game } لعبة فردية، فليس لها مباراة سريعة
error-full = كل المقاعد مشغولة
error-no-seat = ليس لك مقعد في هذه المباراة
error-not-host = هذا متاح للمضيف فقط
error-removed = استبعدك المضيف من هذه المباراة
error-no-spectators = لا يمكن مشاهدة هذه المباراة قبل انتهائها
error-daily-closed = تبقى التوزيعة اليومية محجوبة حتى ينقضي يومها
error-seat-empty = لا أحد في هذا المقعد
error-too-few = عدد الجالسين لا يكفي لهذه اللعبة
error-rated-alone = تحتاج المباراة المصنّفة إلى منافس
error-nonce-form = تتكون القيمة العشوائية من 1 إلى 64 من حروف ASCII أو الأرقام أو `-` أو `_`
error-daily-nonce = لا تقبل توزيعة اليوم قيمًا عشوائية
error-other-deleted = حذف أحد اللاعبين حسابه
error-other-shut-out = حساب أحد اللاعبين موقوف على الخادم
error-other-busy = لدى { $who } الآن مباراة مباشرة أخرى
error-not-started = لم تبدأ المباراة بعد
error-started = بدأت المباراة بالفعل
error-over = انتهت المباراة
error-out = أنت خارج هذه المباراة
error-resign-instead = بدأت المباراة، فاستسلم بدلًا من ذلك
error-leave-instead = لم تبدأ المباراة، فغادر بدلًا من ذلك
error-not-your-turn = ليس دورك الآن
error-stale-ply = رقم هذه الحركة { $sent }، لكن المباراة عند الحركة { $now }
error-stale-seq = جرى التراجع عن حركات، فيجب أن تذكر الحركة قيمة `seq` للوضعية المقصودة
error-rated-hint = لا تلميحات في المباراة المصنّفة
error-orders-alone = لا انتظار في اللعبة الفردية، فلا تقبل أوامر
error-orders-long =
    تتسع الأوامر لما لا يزيد على { $limit ->
        [one] حركة واحدة
        [two] حركتين
        [few] { $limit } حركات
       *[other] { $limit } حركة
    }
error-orders-stale = لُعبت حركة من مقعدك بعد أن خططت لتلك الحركات
error-order-unknown = ليس في هذه اللعبة أمر دائم كهذا؛ أوامرها هي: { $orders }
error-offer-gone = لم يعد هذا العرض قائمًا
error-draw-needs-two = لا يكون الاتفاق على التعادل إلا بين شخصين
error-draw-early = يمكن عرض التعادل بعد أن يلعب الطرفان
error-draw-again =
    يمكنك عرض التعادل مجددًا بعد أن تلعب { $moves ->
        [one] حركة واحدة
        [two] حركتين
        [few] { $moves } حركات
       *[other] { $moves } حركة
    }
error-takeback-again =
    يمكنك طلب التراجع مجددًا بعد أن تلعب { $moves ->
        [one] حركة واحدة
        [two] حركتين
        [few] { $moves } حركات
       *[other] { $moves } حركة
    }
error-rated-takeback = لا تراجع في المباراة المصنّفة
error-hidden-takeback = لا تراجع في لعبة فيها أوراق مخفية
error-nothing-to-take-back = ليست لديك حركة تتراجع عنها
error-rematch-again =
    عرضت مباراة إعادة { $times ->
        [one] مرة واحدة
        [two] مرتين
        [few] { $times } مرات
       *[other] { $times } مرة
    }، فيجب أن يأتي العرض التالي من غيرك
error-rematch-unplayed = لا مباراة إعادة إلا بعد مباراة لُعبت وانتهت
error-rematch-damaged = لا مباراة إعادة لمباراة تالفة
error-daily-rematch = لا مباراة إعادة لتوزيعة اليوم
error-unfinished = لم تنتهِ المباراة بعد
error-never-played = لم تُلعب هذه المباراة قط
error-daily-record = يبقى سجل التوزيعة اليومية محجوبًا حتى ينقضي يومها
error-page-size = يجب أن تكون قيمة `limit` من 1 إلى { $limit }
error-limit-zero = يجب ألا تقل قيمة `limit` عن 1
error-filter-needs-player = يلزم تحديد `player` مع `opponent` و`result`
error-filter-seats = يجب أن تكون قيمة `seats` من 1 إلى 8
error-filter-cursor = قيمة `cursor` ليست قيمة `next` من صفحة سابقة
error-filter-time = يجب أن تكون قيمة `{ $field }` تاريخًا مثل ⁦2026-03-01⁩، أو وقتًا مثل ⁦2026-03-01T18:30:00Z⁩
error-filter-options = يجب أن تكون `options` أسماء مع قيمها، مثل ⁦deck=zodiac,jokers=true⁩
error-filter-option = لا توجد لعبة فيها الخيار { $name }
error-study-waiting = لم تبدأ المباراة؛ يحتاج التحليل أو التدريب إلى مباراة منتهية
error-study-playing = ما زالت المباراة جارية؛ يحتاج التحليل أو التدريب إلى مباراة منتهية
error-study-aborted = أُلغيت المباراة؛ يحتاج التحليل أو التدريب إلى مباراة مكتملة
error-study-sealed = ما زالت طاولات أخرى تلعب هذه التوزيعة، فلا تحليل لها ولا تدريب بعد
error-study-daily = لا تحليل ولا تدريب للتوزيعة اليومية حتى ينقضي يومها
error-study-damaged = سجل هذه المباراة تالف، فلا تحليل لها ولا تدريب
error-no-review = لم يطلب أحد تحليل هذه المباراة بعد
error-review-failed = تعذر إجراء التحليل: { $why }
error-review-abandoned = توقف التحليل بعد فشله عدة مرات؛ اطلبه مجددًا
error-practice-ply = يجب أن تكون قيمة `ply` من 0 إلى { $last }، وهو عدد حركات هذه المباراة
error-practice-long =
    يبدأ التدريب ضمن أول { $limit ->
        [one] حركة واحدة
        [two] حركتين
        [few] { $limit } حركات
       *[other] { $limit } حركة
    } من المباراة
error-practice-over = اللعبة منتهية عند تلك الحركة، فاختر حركة قبلها
error-practice-seat = يجب أن تكون قيمة `seat` من 0 إلى { $last } في هذه المباراة
error-practice-out = هذا المقعد خارج اللعبة عند تلك الحركة
error-no-puzzle = هذا اللغز غير موجود
error-no-puzzles = لا ألغاز لأي من ألعاب هذا الخادم
error-no-puzzles-of = لا ألغاز للعبة { $game }
error-attempt-long =
    لا تزيد محاولة حل اللغز على { $limit ->
        [one] حركة واحدة
        [two] حركتين
        [few] { $limit } حركات
       *[other] { $limit } حركة
    }
error-rate-address =
    طلبات كثيرة جدًا من هذا العنوان؛ حاول مجددًا بعد { $seconds ->
        [one] ثانية واحدة
        [two] ثانيتين
        [few] { $seconds } ثوانٍ
       *[other] { $seconds } ثانية
    }
error-rate-player =
    طلبات كثيرة جدًا من هذا اللاعب؛ حاول مجددًا بعد { $seconds ->
        [one] ثانية واحدة
        [two] ثانيتين
        [few] { $seconds } ثوانٍ
       *[other] { $seconds } ثانية
    }
error-rate-guests =
    ضيوف جدد كثيرون جدًا من هذا العنوان؛ حاول مجددًا بعد { $seconds ->
        [one] ثانية واحدة
        [two] ثانيتين
        [few] { $seconds } ثوانٍ
       *[other] { $seconds } ثانية
    }
error-rate-passwords =
    كلمات مرور كثيرة جدًا من هذا العنوان؛ حاول مجددًا بعد { $seconds ->
        [one] ثانية واحدة
        [two] ثانيتين
        [few] { $seconds } ثوانٍ
       *[other] { $seconds } ثانية
    }
error-rate-logins =
    محاولات دخول كثيرة جدًا بهذا الاسم؛ حاول مجددًا بعد { $seconds ->
        [one] ثانية واحدة
        [two] ثانيتين
        [few] { $seconds } ثوانٍ
       *[other] { $seconds } ثانية
    }
error-rate-chat =
    رسائل دردشة كثيرة جدًا؛ حاول مجددًا بعد { $seconds ->
        [one] ثانية واحدة
        [two] ثانيتين
        [few] { $seconds } ثوانٍ
       *[other] { $seconds } ثانية
    }
error-rate-hints =
    طلبات كثيرة جدًا للتلميحات والتوزيعات القابلة للفوز؛ حاول مجددًا بعد { $seconds ->
        [one] ثانية واحدة
        [two] ثانيتين
        [few] { $seconds } ثوانٍ
       *[other] { $seconds } ثانية
    }
error-rate-reviews =
    طلبات تحليل كثيرة جدًا؛ حاول مجددًا بعد { $seconds ->
        [one] ثانية واحدة
        [two] ثانيتين
        [few] { $seconds } ثوانٍ
       *[other] { $seconds } ثانية
    }
error-rate-practice =
    مباريات تدريب كثيرة جدًا؛ حاول مجددًا بعد { $seconds ->
        [one] ثانية واحدة
        [two] ثانيتين
        [few] { $seconds } ثوانٍ
       *[other] { $seconds } ثانية
    }
error-rate-puzzles =
    محاولات كثيرة جدًا لحل الألغاز؛ حاول مجددًا بعد { $seconds ->
        [one] ثانية واحدة
        [two] ثانيتين
        [few] { $seconds } ثوانٍ
       *[other] { $seconds } ثانية
    }
error-rate-exports =
    عمليات تصدير كثيرة جدًا من هذا العنوان؛ حاول مجددًا بعد { $seconds ->
        [one] ثانية واحدة
        [two] ثانيتين
        [few] { $seconds } ثوانٍ
       *[other] { $seconds } ثانية
    }
error-rate-challenges =
    تحدّيات كثيرة جدًا؛ حاول مجددًا بعد { $seconds ->
        [one] ثانية واحدة
        [two] ثانيتين
        [few] { $seconds } ثوانٍ
       *[other] { $seconds } ثانية
    }
error-rate-reports =
    بلاغات كثيرة جدًا؛ حاول مجددًا بعد { $seconds ->
        [one] ثانية واحدة
        [two] ثانيتين
        [few] { $seconds } ثوانٍ
       *[other] { $seconds } ثانية
    }
error-rate-mails =
    طلبات بريد كثيرة جدًا؛ حاول مجددًا بعد { $seconds ->
        [one] ثانية واحدة
        [two] ثانيتين
        [few] { $seconds } ثوانٍ
       *[other] { $seconds } ثانية
    }
error-limit-own-joins = بلغت مرات انضمام اللاعب إلى غرفة انتظار واحدة حدّها الأقصى ({ $limit })
error-limit-joins = بلغت مرات الانضمام إلى غرفة انتظار واحدة حدّها الأقصى ({ $limit })
error-limit-takebacks = بلغت مرات التراجع في المباراة الواحدة حدّها الأقصى ({ $limit })
error-limit-bot-matches = بلغت مباريات اللاعب المفتوحة مع البوتات حدّها الأقصى ({ $limit })
error-limit-lobbies = بلغت غرف الانتظار المفتوحة للاعب حدّها الأقصى ({ $limit })
error-limit-matches = بلغت مباريات اللاعب المفتوحة حدّها الأقصى ({ $limit })
error-limit-seeks = بلغت عمليات البحث المتزامنة للاعب حدّها الأقصى ({ $limit })
error-limit-tokens = بلغت رموز وصول API للاعب حدّها الأقصى ({ $limit })
error-limit-mutes = بلغ عدد اللاعبين المكتومين حدّه الأقصى ({ $limit })
error-limit-follows = بلغ عدد اللاعبين المتابَعين حدّه الأقصى ({ $limit })
error-limit-blocks = بلغ عدد اللاعبين المحظورين حدّه الأقصى ({ $limit })
error-limit-invitations = لدى { $who } تحدّيات معلّقة كثيرة جدًا
error-limit-chat-changes = بلغت مرات تغيير إعداد الدردشة في المباراة الواحدة حدّها الأقصى ({ $limit })
error-limit-watched = بلغت المباريات التي يشاهدها اللاعب حدّها الأقصى ({ $limit })
error-limit-sockets = بلغت الاتصالات بهذا الخادم حدّها الأقصى ({ $limit })
error-limit-address-sockets = بلغت الاتصالات من عنوان واحد حدّها الأقصى ({ $limit })
error-limit-player-sockets = بلغت اتصالات اللاعب حدّها الأقصى ({ $limit })
error-limit-unread = بلغت الرسائل غير المقروءة حدّها الأقصى ({ $limit })
error-limit-pings = بلغت إطارات ping في الثانية حدّها الأقصى ({ $limit })
error-internal = حدث خلل في الخادم، وقد سُجّل
error-stopping = الخادم قيد الإيقاف؛ حاول مجددًا
error-database = لا يستطيع الخادم استخدام قاعدة بياناته الآن؛ حاول مجددًا
error-database-slow = لم تستجب قاعدة البيانات في الوقت المحدد؛ حاول مجددًا
error-no-commits = قاعدة البيانات لا تقبل الحفظ الآن؛ حاول مجددًا
error-commit-failed = فشل الحفظ؛ حاول مجددًا
error-long-readers = كثيرون يستعرضون مباريات طويلة الآن؛ حاول مجددًا
error-passwords-busy = يجري التحقق من كلمات مرور كثيرة الآن؛ حاول مجددًا
error-password-changed = تغيّرت كلمة المرور للتو؛ حاول مجددًا
error-no-deal = لم يُعثر على توزيعة قابلة للفوز؛ حاول مجددًا

## fantan

fantan-name = فانتان المتفرّعة
fantan-summary = كن أول من يضع كل أوراقه على شبكة تنمو في أربعة اتجاهات.
fantan-help-lay = ضع ⁦8♦⁩ في الخانة ⁦0,1⁩؛ تزيد x نحو اليمين وy نحو الأعلى
fantan-help-lay-on = الحركة نفسها، على الأساس 2
fantan-help-found = ابدأ أساسًا جديدًا بورقة مصوّرة حين لا تكون لديك حركة عادية
fantan-help-pass = لا تضع شيئًا، حين لا تكون لديك حركة عادية أو تسمح بذلك قاعدة «إجبار الماس»
fantan-help-draw = مع قاعدة «إجبار الماس»، اسحب ورقة جزاء بعد ثلاث تمريرات متتالية
fantan-order-pass = التمرير حين لا أملك حركة عادية، مع الاحتفاظ بالأوراق المصوّرة والحرّة
fantan-option-columns = هل يلتزم العمود نوعًا واحدًا أم يقبل أي نوع
fantan-option-branches = هل تبدأ أي ورقة فرعًا، أم تنمو الصفوف من العمود الأوسط فقط
fantan-option-diamond-force = لك أن تمرّر متى شئت، لكن بعد ثلاث تمريرات متتالية تضع ورقة أو تسحب ورقة جزاء
fantan-option-target = تتوالى الجولات حتى يتصدر لاعب بهذا المجموع؛ اتركه فارغًا لجولة واحدة
fantan-lay = وضع { $card } { rules-beside }
fantan-wild = الورقة الحرّة { $card }
fantan-fire = البرج الناري { $card }
fantan-air = البرج الهوائي { $card }
fantan-water = البرج المائي { $card }
fantan-as-rank = { $play }، برتبة { $rank }
fantan-found = بدء الأساس { $foundation } بالورقة { $card }
fantan-pass = تمرير
fantan-draw = سحب ورقة الجزاء { $card }
fantan-draw-unseen = سحب ورقة جزاء
fantan-goes-out = { $play }، وهي آخر ورقة في اليد
fantan-blocked = { $play }: مرّر الجميع، فأُقفلت الجولة
fantan-dealt = { $play }. وُزّعت أوراق الجولة { $round }
fantan-refusal-no-foundation = لا يوجد أساس رقمه { $foundation }
fantan-refusal-off-spine = الخانة { $cell } غير متاحة: خارج العمود الأوسط، تحتاج الخانة إلى ورقة على يسارها أو يمينها
fantan-refusal-ranks-disagree = لا يمكن وضع { $card } هناك: يأخذ البرج الهوائي رتبة واحدة، والأوراق المجاورة تتطلب رتبتين
fantan-refusal-not-a-court = لا تصلح { $card } لبدء أساس: تلزم ورقة مصوّرة (ولد أو ملكة أو ملك، في غير مجموعة الأبراج)
fantan-refusal-found-with-plain-play = لا يمكنك بدء أساس ولديك حركة عادية، مثل { $example }
fantan-refusal-pass-with-plain-play = لا يمكنك التمرير ولديك حركة عادية، مثل { $example }
fantan-refusal-forced = لا يمكنك التمرير بعد ثلاث تمريرات متتالية: ضع ورقة أو اسحب
fantan-refusal-not-forced = لا يجوز السحب إلا بعد ثلاث تمريرات متتالية
fantan-refusal-no-penalty-deck = لا يوجد ما تسحبه: لا كومة جزاء إلا مع قاعدة «إجبار الماس»
fantan-refusal-penalty-deck-empty = لا يوجد ما تسحبه: كومة الجزاء فارغة
fantan-move-form = اكتب حركة مثل ⁦8D@0,1⁩ أو ⁦8D@2:0,1⁩ أو ⁦QS@new⁩ أو pass أو draw
fantan-preset-spine = العمود الأوسط
fantan-preset-spine-meaning = لا تبدأ الفروع إلا من العمود الأوسط، فيزيد أثر المهارة. يفوز أول من يبلغ 100
fantan-preset-round = جولة واحدة
fantan-preset-round-meaning = جولة واحدة بنمط العمود الأوسط
fantan-preset-original = الأصلي
fantan-preset-original-meaning = قواعد المبتكرين كما هي: جولة واحدة، والتفرّع من أي مكان

## log

log-bot =
    { $level ->
        [easy] بوت (سهل)
       *[normal] بوت (متوسط)
        [hard] بوت (صعب)
    }
log-bot-step = بوت (الدرجة { $step })
log-program = { $name } [بوت]
log-someone = شخص ما
log-guest = { $name } (ضيف)
log-deleted = لاعب محذوف
log-banned = لاعب محظور
log-joined = انضمام { $who } إلى الطاولة
log-left = مغادرة { $who }
log-left-busy = مغادرة { $who } لبدء مباراة مباشرة أخرى
log-removed = استبعد المضيف { $who }
log-arrived = وصول { $who }
log-renamed = أصبح لدى { $who } اسم جديد
log-ready = { $who } على استعداد
log-hosted = فُتحت الطاولة باستضافة { $who }
log-invited = حُجز مقعد باسم { $who }
log-invitation-declined = اعتذار { $who } عن الدعوة
log-invitation-withdrawn = سُحبت دعوة { $who }
log-inherited =
    { $moves ->
        [0] هذا تدريب على توزيعة مباراة سابقة
        [one] هذا تدريب يكمل مباراة سابقة بعد حركتها الأولى
       *[other] هذا تدريب يكمل مباراة سابقة بعد الحركة { $moves }
    }
log-started = بدأت المباراة
log-expired = انتهت مهلة غرفة الانتظار
log-no-deal = لم يُعثر على توزيعة قابلة للفوز
log-offered =
    { $offer ->
       *[draw] عرض تعادل من { $who }
        [takeback] طلب تراجع من { $who }
        [rematch] عرض مباراة إعادة من { $who }
    }
log-agreed =
    { $offer ->
       *[draw] موافقة { $who } على التعادل
        [takeback] موافقة { $who } على التراجع
        [rematch] موافقة { $who } على مباراة إعادة
    }
log-declined =
    { $offer ->
       *[draw] رفض { $who } للتعادل
        [takeback] رفض { $who } للتراجع
        [rematch] رفض { $who } لمباراة الإعادة
    }
log-withdrawn =
    { $offer ->
       *[draw] سُحب عرض التعادل المقدَّم من { $who }
        [takeback] سُحب طلب التراجع المقدَّم من { $who }
        [rematch] سُحب عرض مباراة الإعادة المقدَّم من { $who }
    }
log-undone = تم التراجع عن حركة
log-taken-back = تم التراجع عن الدور
log-drawn = تم الاتفاق على التعادل
log-rematched = بدأت مباراة إعادة
log-chat-anyone = فتح المضيف الدردشة للجميع
log-chat-seats = قصر المضيف الدردشة على اللاعبين
log-chat-off = أوقف المضيف الدردشة
log-paused = { $who } في إجازة، فتتوقف الساعات حتى { $day }
log-resumed = انتهت إجازة { $who }
log-assisted = تلميح بطلب من { $who }، فتُعدّ المباراة بمساعدة
log-credited =
    تعويض { $who } عن { $seconds ->
        [one] ثانية واحدة
        [two] ثانيتين
        [few] { $seconds } ثوانٍ
       *[other] { $seconds } ثانية
    } بسبب انقطاع الخادم
log-resigned = استسلام { $who }
log-resigned-to-bot = استسلام { $who }؛ يكمل بوت اللعب في المقعد
log-timed-out = نفد وقت { $who }
log-timed-out-to-bot = نفد وقت { $who }؛ يكمل بوت اللعب في المقعد
log-walked-out = أُلغيت المباراة لمغادرة { $who }
log-aborted = ألغى مدير الخادم المباراة
log-judged = حُسمت المباراة على وضعها الحالي
log-unsealed = لعبت كل الطاولات التوزيعة، وأصبحت مكشوفة
log-voided = ألغى مدير الخادم المباراة لتلف سجلها

## notifications

notify-match = { $game } مع { $others }
notify-your-turn = حان دورك في { $table }
notify-awaited = مباراة { $table } بانتظار حضورك
notify-time-low = يوشك وقتك على النفاد في { $table }
notify-challenge = وصلك تحدٍّ من { $who } في { $game }
notify-declined = قوبل تحدّيك في { $game } بالرفض من { $who }
notify-began = بدأت مباراة { $table }
notify-ended =
    { $result ->
        [win] فزت في { $table }
        [loss] خسرت في { $table }
        [draw] تعادلت في { $table }
       *[none] انتهت مباراة { $table }
    }
moderation-for-good = بصفة دائمة
moderation-until = حتى { $day } الساعة { $time } بتوقيت UTC
moderation-no-reason = لم يُذكر سبب
notify-moderated = ‏{ $what }: { $reason }
notify-line-removed = أزال مشرف إحدى رسائلك
notify-silenced = مُنعت من الدردشة { $term }
notify-renamed = غيّر مشرف اسمك إلى «{ $name }» { $term }
notify-banned = أُوقف حسابك { $term }
notify-line-restored = أعاد مشرف إحدى رسائلك
notify-unsilenced = يمكنك الدردشة من جديد
notify-name-restored = عاد اسمك «{ $name }»
notify-unrenamed = تراجع مشرف عن تغيير اسمك
notify-unbanned = رُفع الإيقاف عن حسابك
mail-notification =
    { $news }

    { $link }

    لإيقاف هذه الرسائل:
    { $stop }
mail-confirm-subject = أكّد عنوان بريدك في Lozenge
mail-confirm =
    أُضيف هذا العنوان إلى حساب «{ $who }» في Lozenge.
    إن كان هذا حسابك، فافتح هذا الرابط خلال ثلاثة أيام:

    { $link }

    وإلا فلا تفعل شيئًا. لا تُرسل إشعارات إلى عنوان غير مؤكَّد.
mail-reset-subject = إعادة تعيين كلمة مرورك في Lozenge
mail-reset =
    لتعيين كلمة مرور جديدة لحساب «{ $who }» في Lozenge، افتح هذا الرابط خلال ساعة:

    { $link }

    إن لم تطلب ذلك فلا تفعل شيئًا. ستبقى كلمة مرورك كما هي.

## rules

verbatim = { $text }
list-comma = ‏{ $first }، { $second }
list-and = { $first } و{ $second }
rules-unknown-game = اللعبة { $name } غير معروفة: الألعاب هي { $games }
rules-absent-game = ليست لدى هذا البرنامج قواعد اللعبة { $game }
rules-other-game = هذه مباراة في { $given }، لا في { $expected }
rules-unknown-version = إصدار القواعد { $version } غير معروف لهذا الإصدار من Lozenge
rules-seats =
    { $max ->
        [1] لعبة { $game } لمقعد واحد، لا { $seats }
       *[other] عدد المقاعد في { $game } من { $min } إلى { $max }، لا { $seats }
    }
rules-setup = وضعية بداية مستحيلة: { $cause }
rules-setup-foreign-card = ليست { $card } من أوراق هذه المجموعة
rules-setup-card-twice = الورقة { $card } مكررة في المجموعة
rules-setup-card-missing =
    في المجموعة { $listed } من أصل { $all ->
        [one] ورقة واحدة
        [two] ورقتين
        [few] { $all } أوراق
       *[other] { $all } ورقة
    }: تنقصها { $card }
rules-option-none = الخيار { $name } غير معروف: لا خيارات في { $game }
rules-option-unknown = الخيار { $name } غير معروف: خيارات { $game } هي { $known }
rules-preset-none = النمط { $name } غير معروف: لا أنماط في { $game }
rules-preset-unknown = النمط { $name } غير معروف: أنماط { $game } هي { $known }
rules-option-wrong = يجب أن تكون قيمة الخيار `{ $name }` { $accepts }، لا { $value }
rules-option-twice = الخيار `{ $name }` مذكور مرتين
rules-accepts-boolean = إما true أو false
rules-accepts-integer = عددًا صحيحًا من { $min } إلى { $max }
rules-accepts-choice = واحدة من { $values }
rules-option-deck = المجموعة: الآسات الملكية أوراق حرّة، ومجموعة 500 فيها 64 ورقة، وللأبراج قدرات خاصة
rules-option-jokers = إضافة ورقتَي جوكر حرّتين
rules-move-help = ‏{ $example }: { $meaning }
rules-over = انتهت اللعبة
rules-not-a-move = { $text } ليست حركة: { $why }
rules-move-too-long = طولها يتجاوز { $bytes } بايت
rules-more-after-move = هناك نص زائد بعد نهاية الحركة
rules-joker = جوكر { $number }
rules-not-a-card = { $text } ليست ورقة: { $why }
rules-card-form = اكتب رتبتها ثم نوعها، مثل ⁦10H⁩ أو ⁦QS⁩
rules-not-held = ليست { $card } في يدك
rules-count = { $count }
rules-cards =
    { $count ->
        [one] ورقة واحدة
        [two] ورقتين
        [few] { $count } أوراق
       *[other] { $count } ورقة
    }
rules-beside =
    { $direction ->
        [up] فوق { $neighbour }
        [down] تحت { $neighbour }
        [left] يسار { $neighbour }
       *[right] يمين { $neighbour }
    }
rules-cell-form = الخانة عددان صحيحان من ⁦-999⁩ إلى 999، مثل ⁦8D@0,-1⁩
rules-cell-taken = الخانة { $cell } تشغلها { $card }: توضع الورقة في خانة فارغة
rules-cell-apart = الخانة { $cell } لا تلامس أي ورقة: توضع الورقة بجوار أخرى
rules-misfit = لا يمكن وضع { $card } { rules-beside }: { $why }
rules-misfit-higher = يجب أن تكون أعلى بواحد، أي برتبة { $rank }
rules-misfit-lower = يجب أن تكون أدنى بواحد، أي برتبة { $rank }
rules-misfit-end = تنتهي الرتب هناك، ولا تبدأ من جديد
rules-misfit-colour = يجب أن تكون من اللون الآخر
rules-misfit-suit = يجب أن تكون من النوع نفسه
rules-record-too-large = يتجاوز السجل { $mib } ميبيبايت، وهذا أكثر مما تحتاج إليه أي لعبة
rules-record-malformed = ليس سجلًا: { $cause }
rules-record-not-text = ليس نصًا بترميز ⁦UTF-8⁩ أو ⁦UTF-16⁩
rules-record-not-object = يجب أن يكون كائن JSON، أي أن يبدأ بالرمز ⁦`{ "{" }`⁩
rules-record-empty = إنه فارغ
rules-record-long-seed = الحقل seed: يتجاوز { $bytes } بايت
rules-record-format = صيغة السجل { $format } غير معروفة لهذا الإصدار من Lozenge، فهو يقرأ الصيغة 1
rules-record-move = الحركة رقم { $ply }، { $text }: { $why }
rules-record-no-proof = ليس في السجل إثبات لبذرته: لا إثبات إلا لمباراة وزّعها خادم
rules-record-setup-with-proof = في السجل وضعية بداية، فتوزيعته ليست من البذرة المثبَتة
rules-record-nonces = يحتاج الإثبات إلى قيمة عشوائية لكل مقعد: { $seats }، لا { $nonces }
rules-proof-commitment = قيمة ⁦SHA-256⁩ للسر لا تطابق البصمة
rules-proof-seed = البذرة لا تنتج عن السر والقيم العشوائية

## tomb

tomb-name = ضريح نابليون
tomb-summary = ابنِ تصاعديًا من السبعات في الزوايا وتنازليًا من الستات في الضريح، في دورة واحدة.
tomb-help-draw = اقلب أعلى ورقة في كومة السحب على الكومة المكشوفة؛ لديك دورة واحدة
tomb-help-corner = انقل ورقة عليا إلى زاوية (⁦ne, se, sw, nw⁩)، وهي تُبنى من 7 صعودًا إلى الملك
tomb-help-tomb = انقل ورقة عليا إلى الضريح، وهو يُبنى من 6 نزولًا إلى الآس، أربع مرات
tomb-help-cell = احفظ أعلى ورقة مكشوفة في خانة جانبية فارغة (⁦n, e, s, w⁩)
tomb-help-sixes = أبقِ ستة في الانتظار؛ تُدخلها الحركة ⁦sixes-tomb⁩
tomb-help-stop = استسلم
tomb-place-ne = الزاوية الشمالية الشرقية
tomb-place-se = الزاوية الجنوبية الشرقية
tomb-place-sw = الزاوية الجنوبية الغربية
tomb-place-nw = الزاوية الشمالية الغربية
tomb-place-tomb = الضريح
tomb-place-n = الخانة الشمالية
tomb-place-e = الخانة الشرقية
tomb-place-s = الخانة الجنوبية
tomb-place-w = الخانة الغربية
tomb-place-sixes = كومة الستات
tomb-place-waste = الكومة المكشوفة
tomb-name-stock = السحب
tomb-name-waste = المكشوفة
tomb-name-sixes = الستات
tomb-score = على الأساسات
tomb-draw = كشف { $card }
tomb-shift = نقل { $card } من { $from } إلى { $to }
tomb-stop = توقف عند { rules-cards } على الأساسات
tomb-wins = { $play }، وتحقيق الفوز
tomb-refusal-stock-empty = لا يمكنك السحب: كومة السحب فارغة، وليس لديك إلا دورة واحدة
tomb-refusal-empty = لا أوراق في { $place }
tomb-refusal-from-foundation = لا تغادر الورقة الأساس أبدًا
tomb-refusal-only-to-foundation = لا تُنقل ورقة من { $place } إلا إلى أساس: زاوية أو الضريح
tomb-refusal-to-waste = لا توضع ورقة على الكومة المكشوفة إلا بالسحب
tomb-refusal-wrong-rank =
    لا يمكن وضع { $card } على { $place }: الورقة التالية هناك هي { $rank ->
        [1] الآس
        [11] الولد
        [12] الملكة
        [13] الملك
       *[other] { $rank }
    }
tomb-refusal-complete = اكتمل بناء { $place }
tomb-refusal-taken = في { $place } الورقة { $card }: لا تتسع الخانة الجانبية إلا لورقة واحدة
tomb-refusal-not-a-six = لا يمكن أن تنتظر { $card } مع الستات: هذه الكومة للستات فقط
tomb-move-form = اكتب حركة مثل ⁦waste-ne⁩ أو ⁦n-tomb⁩ أو draw أو stop
tomb-pile-names = الأكوام هي: ⁦waste, sixes, tomb, n, e, s, w, ne, se, sw, nw⁩
tomb-preset-classic = الكلاسيكي
tomb-preset-classic-meaning = اللعبة التقليدية، بدورة واحدة على كومة السحب
tomb-preset-relaxed = الميسَّر
tomb-preset-relaxed-meaning = دورة ثانية على كومة السحب، تنجح بها معظم التوزيعات
tomb-option-passes = عدد الدورات على كومة السحب، بدلًا من دورة واحدة

## tournaments

tournament-bot =
    { $level ->
        [easy] بوت { $number } (سهل)
       *[normal] بوت { $number } (متوسط)
        [hard] بوت { $number } (صعب)
    }
error-organiser-guest = لا ينشئ ناديًا أو بطولة إلا لاعب مسجّل
error-organiser-managed = لا يمكن التنظيم بحساب يديره نادٍ
error-format = النظام هو swiss أو round_robin أو knockout أو arena
error-format-seats =
    يحتاج الدوري وخروج المغلوب إلى طاولات بمقعدين، ولهذه الطاولات { $seats ->
        [one] مقعد واحد
        [two] مقعدان
        [few] { $seats } مقاعد
        [many] { $seats } مقعدًا
       *[other] { $seats } مقعد
    }؛ اختر swiss أو arena
error-duplicate-no-deal = ليس في هذه اللعبة توزيعة لتوحيدها
error-duplicate-format = تتطلب التوزيعات الموحّدة أن تلعب كل الطاولات الجولة معًا؛ اختر swiss أو round_robin
error-rounds-format = لا يُختار عدد الجولات إلا في البطولة السويسرية
error-rounds = عدد جولات البطولة من 1 إلى { $most }
error-rounds-field = عدد الجولات ({ $rounds }) أكبر مما يتيحه عدد اللاعبين ({ $players }) دون تكرار اللقاءات؛ الحد الأقصى { $most }
error-best-of-format = المواجهات المتعددة المباريات لنظام خروج المغلوب فقط
error-best-of = تتكون المواجهة من عدد فردي من المباريات، أقصاه { $most }
error-round-limit =
    المهلة من ثانية واحدة إلى { $days ->
        [one] يوم واحد
        [two] يومين
        [few] { $days } أيام
        [many] { $days } يومًا
       *[other] { $days } يوم
    }
error-break =
    لا تزيد الاستراحة على { $days ->
        [one] يوم واحد
        [two] يومين
        [few] { $days } أيام
        [many] { $days } يومًا
       *[other] { $days } يوم
    }
error-start-past = موعد البدء قد مضى
error-start-far = موعد البدء بعد أكثر من سنة
error-no-tournament = هذه البطولة غير موجودة
error-no-pairing = هذا اللقاء غير موجود في البطولة
error-not-organiser = هذا متاح للمنظّمين فقط
error-tournament-over = انتهت البطولة
error-too-few-entrants = عدد المشاركين غير كافٍ
error-entry-closed = فات أوان المشاركة في هذه البطولة
error-field-full =
    تقتصر البطولة على { $limit ->
        [one] لاعب واحد
        [two] لاعبين
        [few] { $limit } لاعبين
        [many] { $limit } لاعبًا
       *[other] { $limit } لاعب
    }
error-not-entered = هذا اللاعب غير مشارك في البطولة
error-entrant-removed = استبعدك منظّم من هذه البطولة
error-entry-blocked = لا يمكنك المشاركة في هذه البطولة
error-points = أعطِ نقاطًا من 0 إلى 1 لكل لاعب على الطاولة، وعددهم { $players }
error-tie-settled = حُسمت هذه المواجهة، وتجاوزتها شجرة البطولة
error-tie-undecided = انتهت البطولة، وهذا سيترك النهائي دون حسم
error-trf = لا يتوفر تقرير TRF إلا لبطولة سويسرية بطاولات من مقعدين ودون توزيعات موحّدة
error-tournament-status = حالة البطولة هي waiting أو playing أو finished
error-in-tournament = لا تلميحات ولا تراجع ولا مباراة إعادة في مباريات البطولات
error-sealed = ما زالت طاولات أخرى تلعب هذه التوزيعة؛ تُكشف حين تنتهي آخرها
error-no-club = هذا النادي غير موجود
error-not-member = هذا متاح لأعضاء النادي فقط
error-other-not-member = { $who } من غير أعضاء النادي
error-member-removed = استبعدك منظّم من هذا النادي
error-join-blocked = لا يمكنك الانضمام إلى هذا النادي
error-role = الصفة هي organiser أو member أو removed
error-role-guest = لا يكون منظّمًا إلا لاعب مسجّل يدير حسابه بنفسه
error-last-organiser = يحتاج النادي إلى منظّم؛ عيّن غيرك أولًا، أو حُلّ النادي
error-club-busy = للنادي بطولة لم تنتهِ بعد
error-club-chat-off = الدردشة متوقفة في هذا النادي
error-club-silenced = منعك منظّم من الدردشة في هذا النادي
error-club-daily = توزيعة اليوم للجميع، ولا تكون خاصة بنادٍ
error-managed-leave = النادي يدير حسابك، فلا يخرجك منه إلا منظّم
error-managed-email = لا بريد إلكتروني لحساب يديره نادٍ
error-not-managed = النادي لا يدير هذا الحساب
error-managed-moderator = هذا حساب مشرف، فلا يغيّره إلا مدير الخادم
error-no-names = أدخل اسمًا واحدًا على الأقل، كل اسم في سطر
error-name-in-list = السطر { $line }: { $why }
error-rate-founding =
    أُنشئت أندية وبطولات كثيرة جدًا؛ حاول مجددًا بعد { $seconds ->
        [one] ثانية واحدة
        [two] ثانيتين
        [few] { $seconds } ثوانٍ
       *[other] { $seconds } ثانية
    }
error-limit-organised = بلغت بطولات المنظّم غير المنتهية حدّها الأقصى ({ $limit })
error-limit-entered = بلغت بطولات اللاعب غير المنتهية حدّها الأقصى ({ $limit })
error-limit-returns = بلغت مرات دخول اللاعب بطولة واحدة حدّها الأقصى ({ $limit })
error-limit-entered-bots = بلغ عدد البوتات في البطولة الواحدة حدّه الأقصى ({ $limit })
error-limit-organised-bots = بلغ عدد البوتات في بطولات المنظّم غير المنتهية حدّه الأقصى ({ $limit })
error-limit-organising = بلغت التعديلات على البطولة الواحدة حدّها الأقصى ({ $limit })
error-limit-clubs = بلغ عدد أندية اللاعب حدّه الأقصى ({ $limit })
error-limit-members = بلغ عدد أعضاء النادي حدّه الأقصى ({ $limit })
error-limit-names =
    الحد الأقصى { $limit ->
        [one] اسم واحد
        [two] اسمان
        [few] { $limit } أسماء
        [many] { $limit } اسمًا
       *[other] { $limit } اسم
    } في المرة الواحدة، وعدد هذه الأسماء { $count }

## browser/account

web-account-title = الحساب والإعدادات
web-account-playing-as = تلعب باسم { $name }
web-account-not-needed = لا تحتاج إلى حساب لتلعب.
web-account-name = الاسم
web-account-password = كلمة المرور
web-account-your-password = كلمة مرورك
web-account-log-out = تسجيل الخروج
web-account-logged-out = تم تسجيل خروجك.
web-account-sections = أقسام حسابك
web-account-general = عام
web-account-security = الأمان
web-account-notifications = الإشعارات
web-account-privacy = الخصوصية
web-account-programs = البرامج
web-account-no-section = هذا القسم غير موجود في حسابك.
web-account-silenced = منعك مشرف من الدردشة { $term }. يمكنك اللعب دون دردشة.
web-account-name-locked = فرض عليك مشرف هذا الاسم، وعليك الاحتفاظ به { $term }.
web-account-register = إنشاء حساب
web-account-register-why = كلمة المرور تحجز لك اسمك، وتتيح لك مبارياتك على أي جهاز.
web-account-registered = تم إنشاء حسابك، ومبارياتك محفوظة.
web-account-registered-before = تم إنشاء حسابك بكلمة المرور التي أدخلتها في محاولتك الأولى.
web-account-log-in = تسجيل الدخول
web-account-guest-has-matches = لحساب الضيف { $name } مباريات لا يملك مفتاحها إلا هذا المتصفح. إن سجّلت الدخول فستفقدها نهائيًا. أنشئ حسابًا للضيف لتحتفظ بها.
web-account-keep-guest = إنشاء حساب للضيف
web-account-lose-guest = الدخول وفقدانها
web-account-forgot = هل نسيت كلمة المرور؟
web-account-forgot-guest = رمز استرداد الضيف يصلح هناك أيضًا.
web-account-logged-in = تم تسجيل دخولك.
web-account-again = تسجيل الدخول مجددًا
web-account-again-why = سُجّل خروج هذا الجهاز، ويحدث ذلك عند تغيير كلمة مرورك أو إخراجه من جهاز آخر. مبارياتك مستمرة، وساعاتها كذلك.
web-account-banned = حسابك موقوف
web-account-banned-back = إن انتهى الإيقاف فسيعيدك هذا المتصفح تلقائيًا، ما لم تلعب فيه بحساب آخر.
web-account-stay-out = المتابعة دون تسجيل الدخول
web-account-old-password = كلمة المرور الحالية
web-account-new-password = كلمة المرور الجديدة
web-account-change-password = تغيير كلمة المرور
web-account-password-changed = تغيّرت كلمة مرورك، وسُجّل خروج أجهزتك الأخرى. تبقى رموز وصول API صالحة حتى تلغيها.
web-account-data = بياناتك
web-account-export = تصدير كل شيء
web-account-held-back = ليس للمباراة المفتوحة ولا لتوزيعة اليوم سجل كامل بعد، فلا يضم الملف منهما إلا ما يمكنك رؤيته.
web-account-delete = حذف هذا الحساب
web-account-delete-confirm = أعلم أنه لا يمكن التراجع عن هذا
web-account-delete-help = تبقى مبارياتك دون اسمك.
web-account-delete-submit = حذف نهائي
web-account-deleted = تم حذف حسابك.
web-devices-title = الأجهزة
web-devices-this = هذا الجهاز
web-devices-other = جهاز آخر
web-devices-since = تسجيل الدخول { $day }
web-devices-used = آخر استخدام { $day }
web-devices-push = يتلقى الإشعارات
web-devices-log-out = تسجيل خروج { $device }
web-devices-logged-out = تم تسجيل خروج ذلك الجهاز.
web-move-title = الانتقال إلى هاتف
web-move-why = امسح رمزًا بجهاز آخر ليدخل إلى حسابك ومبارياتك. يبقى هذا الجهاز مسجَّل الدخول.
web-move-show = عرض رمز
web-move-qr = رمز QR لتسجيل دخول جهاز
web-move-warning = يصلح مرة واحدة ولمدة خمس دقائق. من يستخدمه يستطيع اللعب باسمك، فلا تعرضه على أحد.
web-move-link = أو افتح هذا الرابط هناك
web-move-copy = نسخ الرابط
web-move-hide = إخفاء
web-move-arrived = تم تسجيل دخول الجهاز الآخر.
web-move-expired = انتهت صلاحية هذا الرمز.
web-move-loopback = لا يعمل هذا العنوان إلا على هذا الحاسوب. افتح Lozenge بعنوان الحاسوب على الشبكة، واعرض الرمز هناك.
web-tokens-title = رموز وصول API
web-tokens-made = تاريخ الإنشاء { $day }
web-tokens-revoke = إلغاء
web-tokens-revoke-named = إلغاء { $label }
web-tokens-label = الغرض منه
web-tokens-make = إنشاء رمز وصول
web-tokens-shown-once = يُعرض هذا الرمز مرة واحدة فقط.
web-tokens-copy = نسخ الرمز
web-tokens-help = يتيح رمز الوصول لبرنامج أن يلعب باسمك عبر { $link } إلى أن تلغيه. تغيير كلمة المرور لا يلغيه.
    .link = واجهة API
web-bot-account-title = حساب بوت
web-bot-account-why = إن كان برنامج يلعب بهذا الحساب فضع عليه علامة بوت. سيرى الجميع العلامة بجوار اسمه، ولن يواجهه في المباريات السريعة إلا من يطلب مواجهة البرامج.
web-bot-account-mark = وضع علامة بوت على الحساب
web-bot-account-question = سيصبح حساب { $name } بوتًا بصفة دائمة: لا يمكن إزالة العلامة. إن كنت تلعب بهذا الاسم بنفسك فأنشئ حسابًا آخر لبرنامجك.
web-bot-account-keep = تركه كما هو
web-bot-account-confirm = وضع العلامة نهائيًا
web-bot-account-marked = يحمل هذا الحساب علامة بوت بصفة دائمة.
web-code-title = رمز الاسترداد
web-code-why =
    { $guest ->
        [yes] إن نسيك هذا المتصفح فرمز الاسترداد يعيد إليك مبارياتك.
       *[no] إن نسيت كلمة مرورك فرمز الاسترداد يتيح لك تعيين غيرها.
    } الرمز الجديد يلغي القديم.
web-code-make = إنشاء رمز جديد
web-code-save = احفظ رمز الاسترداد
web-code-shown-once = يُعرض هذه المرة فقط. يكفي مع اسمك لتعيين كلمة مرور جديدة، فاحفظه حيث لا يقرؤه غيرك.
web-code-copy = نسخ
web-code-download = تنزيل
web-code-saved = لقد حفظته
web-code-file =
    رمز الاسترداد في Lozenge

    الاسم: { $name }
    الرمز: { $code }

    يتيح تعيين كلمة مرور جديدة، مرة واحدة، على { $address }
web-email-title = البريد الإلكتروني
web-email-why = يتيح العنوان المؤكَّد إعادة تعيين كلمة مرورك، وتصله الإشعارات التي تختارها. لا يراه أي لاعب آخر.
web-email-address = عنوان البريد الإلكتروني
web-email-send = إرسال الرابط
web-email-state =
    { $state ->
        [queued] الرابط في طريقه إلى { $address }.
        [delayed] يتعذر الوصول إلى خادم البريد الآن. سيُرسل الرابط إلى { $address } في أقرب وقت.
        [refused] رفض خادم البريد العنوان { $address }. تحقق من كتابته.
        [sent] أُرسل رابط إلى { $address }. افتحه لتأكيد العنوان؛ لن تصله إشعارات قبل ذلك.
        [confirmed] العنوان { $address } مؤكَّد.
       *[other] العنوان { $address } غير مؤكَّد.
    }
web-email-change = تغيير العنوان
web-email-again = تغييره أو إعادة إرسال الرابط
web-email-remove = إزالة العنوان
web-email-remove-question = تأكيد الإزالة؟
web-email-removed = تمت إزالة عنوانك.
web-channels-title = ما يصلك من إشعارات، وأين
web-channels-kind = الحدث
web-channels-inbox = الوارد
web-channels-push = فوري
web-channels-email = البريد
web-channels-box = { $kind }: { $channel }
web-channels-help =
    { $mail ->
        [yes] تصلك الإشعارات الفورية والبريد عند غيابك أو إن تركت شيئًا دون قراءة.
       *[no] يصلك إشعار فوري عند غيابك أو إن تركت شيئًا دون قراءة.
    } لا يُرسل شيء عن طاولة أنت عندها.
web-kind-your-turn = حان دورك
web-kind-time-low = يوشك وقتك على النفاد
web-kind-challenge = وصلك تحدٍّ
web-kind-challenge-declined = رُفض تحدّيك
web-kind-match-began = بدأت مباراة
web-kind-match-ended = انتهت مباراة
web-kind-moderated = اتخذ مشرف إجراءً بحقك
web-preferences-saved = تم الحفظ.
web-privacy-title = اللاعبون الآخرون
web-privacy-challengers = من يمكنه تحدّيك
web-privacy-anyone = الجميع
web-privacy-registered = المسجّلون
web-privacy-friends = الأصدقاء
web-privacy-nobody = لا أحد
web-privacy-challengers-help =
    { $challengers ->
        [registered] اللاعبون المسجّلون، والضيوف الذين تتابعهم.
        [friends] من تتابعهم فقط.
        [nobody] يبقى بإمكانك تحدّي الآخرين والانضمام إلى طاولاتهم.
       *[other] كل من لم تحظره.
    }
web-privacy-online = إظهار حالة اتصالي
web-privacy-online-help = يرى متابعوك أنك متصل أو تلعب.
web-blocks-title = المحظورون
web-blocks-help = لا يمكنهم تحدّيك أو متابعتك أو الجلوس إلى طاولاتك أو مواجهتك، ولا ترى رسائلهم ولا يرون رسائلك.
web-blocks-none = لم تحظر أحدًا. يمكنك ذلك من الملف الشخصي، أو من جوار رسالة في الدردشة.
web-blocks-lift = رفع الحظر
web-blocks-lift-named = رفع الحظر عن { $name }
web-mutes-title = المكتومون
web-mutes-help = لا ترى ما يقولونه في أي دردشة.
web-mutes-none = لم تكتم أحدًا. يمكنك ذلك من جوار رسالة في الدردشة.
web-mutes-lift = إلغاء الكتم
web-mutes-lift-named = إلغاء الكتم عن { $name }
web-preferences-title = على هذا الجهاز
web-preferences-theme = المظهر
web-preferences-system = حسب النظام
web-preferences-light = فاتح
web-preferences-dark = داكن
web-preferences-sound = الصوت
web-preferences-sound-help = رنّة حين يأتي دورك.
web-preferences-motion = المؤثرات الحركية
web-preferences-motion-help = تتوقف دائمًا إن طلب النظام تقليل الحركة.

## browser/app

web-app-name = Lozenge
web-app-menu = القائمة
web-app-links = الروابط الرئيسية
web-app-play = العب
web-app-learn = تعلّم
web-app-puzzles = الألغاز
web-app-tournaments = البطولات
web-app-clubs = الأندية
web-app-friends = الأصدقاء
web-app-matches = المباريات
web-app-leaders = المتصدرون
web-app-cards = الأوراق
web-app-inbox =
    { $count ->
        [0] الوارد
       *[other] الوارد، غير المقروء: { $count }
    }
web-app-log-in = دخول
web-app-skip = تخطَّ إلى المحتوى
web-app-community = المجتمع
web-app-rules = القواعد
web-app-print = الطباعة
web-app-account = الحساب والإعدادات
web-app-profile = ملفك الشخصي
web-app-settings = الإعدادات
web-app-reference = مرجع API
web-app-tab = { $title } · { web-app-name }
web-app-reconnecting =
    { $timed ->
        [yes] جارٍ إعادة الاتصال… قد يكون وقتك محسوبًا الآن.
       *[no] جارٍ إعادة الاتصال…
    }
web-app-unreachable = يتعذر الوصول إلى الخادم الآن.
web-app-choose-game = اختر لعبة
web-app-played-alone = { $game } لعبة فردية، فليس لها مباراة سريعة ولا تصنيف.
web-app-no-quick-match = لا مباراة سريعة في { $game }. افتح طاولة وادعُ أحدًا.
web-app-no-game = لا توجد لعبة بالاسم الوارد في هذا العنوان.
web-app-fault = حدث خطأ ما
web-app-fault-why = أعد تحميل الصفحة. لن تضيع أي حركة.
web-app-no-page = الصفحة غير موجودة
web-app-no-page-why = لا شيء في هذا العنوان.
web-guest-name = { $beast } { $stone }
web-guest-stones = كهرماني لازوردي فيروزي مرجاني ياقوتي نيلي عاجي زمردي عقيقي لؤلؤي فضي زعفراني ذهبي
web-guest-beasts = كروان صقر فنك حسون غزال شاهين هدهد وعل نورس وشق ظبي بلبل فهد
web-guest-ended = انتهت جلسة ذلك الضيف. تبدأ جلسة ضيف جديدة مع اللعبة التالية.
web-rename-label = اسمك
web-rename-submit = تغيير الاسم
web-rename-warning = سيتغير أيضًا الاسم الذي تسجّل الدخول به.
web-rename-done = تم تغيير اسمك.
web-rename-done-registered = تم تغيير اسمك. سجّل الدخول بالاسم الجديد.

## browser/baseball

web-baseball-tagline = لاعبان
web-baseball-blurb = هجوم ودفاع بمجموعة أوراق واحدة. لكل ضربة ردّ، إن أسعفتك الأوراق.
web-baseball-unit =
    { $score ->
        [few] نقاط
       *[other] نقطة
    }
web-baseball-discard = أبطل ملكٌ حركتك. اختر ورقة لرميها.
web-baseball-no-play = لا حركة لهذه الورقة. اختر غيرها.
web-baseball-pick =
    { $batting ->
       *[yes] أنت في الهجوم. اختر ورقة.
        [no] أنت في الدفاع. اختر ورقة.
    }
web-baseball-to-side = { $side }: { $words }
web-baseball-challenged = اعتراض على ضربتك بالورقة { $card }، والقيمة { $value }.
web-baseball-rival-announces = منافسك: { $deed }.
web-baseball-side-announces = { $side }: { $deed }.
web-baseball-if-allowed = إن قبلت: { $outcome }.
web-baseball-or-answer = أو رُدّ بورقة.
web-baseball-allow = قبول
web-baseball-auto-allow = القبول تلقائيًا حين لا أملك ردًّا
web-baseball-auto-allow-help = ضد البوتات وفي اللعب الفردي. أما ضد الأشخاص فاترك أمرًا دائمًا على الطاولة.
web-baseball-league = ضربات الدوري: فارق 1 ضربة أحادية، و5 ثنائية، و9 ثلاثية، و13 هوم رن.
web-baseball-stock =
    كومة السحب: { $cards ->
        [one] ورقة واحدة
        [two] ورقتان
        [few] { $cards } أوراق
       *[other] { $cards } ورقة
    }.
web-baseball-stock-peeked =
    كومة السحب: { $cards ->
        [one] ورقة واحدة
        [two] ورقتان
        [few] { $cards } أوراق
       *[other] { $cards } ورقة
    }، ومن أعلاها { $top }.
web-baseball-known = في يد منافسك { $cards }.
web-baseball-over =
    انتهت بنتيجة { $runs } بعد { $innings ->
        [one] شوط واحد
        [two] شوطين
        [few] { $innings } أشواط
        [many] { $innings } شوطًا
       *[other] { $innings } شوط
    }.
web-baseball-both-sides = الفريقان
web-baseball-seat =
    { $batting ->
        [yes] { web-table-cards }، في الهجوم
       *[no] { web-table-cards }
    }
web-baseball-line-score = نتائج الأشواط
web-baseball-runs = النقاط
web-baseball-visitors = الضيوف
web-baseball-hosts = المضيفون
web-baseball-final = النهاية
web-baseball-inning =
    { $half ->
       *[top] الشوط { $inning }، النصف 1
        [bottom] الشوط { $inning }، النصف 2
    }
web-baseball-outs = الإخراجات
web-baseball-turns-left = أدوار باقية
web-baseball-field = { $inning }. الإخراجات: { $outs }.
web-baseball-base =
    { $base ->
       *[home] الرئيسية
        [first] الأولى
        [second] الثانية
        [third] الثالثة
    }
web-baseball-base-empty = القاعدة { web-baseball-base }: { $card }، وقيمتها { $worth }.
web-baseball-base-taken = القاعدة { web-baseball-base }: { $card }، وقيمتها { $worth }، وعليها عدّاء بهامش { $margin }.
web-baseball-call-out = إخراج
web-baseball-call-caught-out = إخراج بالالتقاط
web-baseball-call-forced-out = إخراج إجباري
web-baseball-call-sacrifice = تضحية
web-baseball-call-stolen-base = سرقة ناجحة
web-baseball-call-caught-stealing = سرقة فاشلة
web-baseball-call-picked-off = إخراج بالمباغتة
web-baseball-call-safe = آمن
web-baseball-call-cancelled = إبطال
web-baseball-call-third-out = الإخراج الثالث
web-baseball-call-no-turns = نفدت الأدوار
web-baseball-call-change = تبادل المواقع
web-baseball-call-hit =
    { $bases ->
        [1] ضربة أحادية
        [2] ضربة ثنائية
        [3] ضربة ثلاثية
       *[other] هوم رن
    }
web-baseball-other-plays = حركات أخرى
web-baseball-put-back = إعادة الورقة
web-baseball-orders = الترتيبات
web-baseball-order = أعد أعلى ثلاث أوراق إلى كومة السحب، بدءًا بالعليا:
web-baseball-plays = حركات الورقة { $card }
web-baseball-play-as = لعبها برتبة { BOLD($rank) }
web-baseball-play =
    { $verb ->
       *[hit] ضربة
        [challenge] اعتراض
        [cancel] إبطال
        [discard] رمي
        [steal] سرقة
        [sacrifice] تضحية
        [pickoff] مباغتة
        [force] إجبار
        [base] قاعدة
        [relief] تبديل
        [peek] استطلاع
        [earth] تراب
        [air] هواء
    }
web-baseball-step =
    { $verb ->
       *[steal] استخدم هذه الورقة لسرقة يقوم بها عدّاء القاعدة:
        [sacrifice] ضحِّ بهذه الورقة لتقديم عدّاء القاعدة:
        [pickoff] استخدم هذه الورقة لمباغتة عدّاء القاعدة:
        [force] استخدم هذا الولد لإخراج عدّاء القاعدة:
        [base] ضع هذه الورقة مكان إحدى القواعد، وبذلك ينتهي دورك.
        [relief] ارمِ هذه الورقة وأخرى معها واسحب ورقتين، وبذلك ينتهي دورك. اختر الأخرى.
        [peek] استخدم هذه الملكة ودورك لترى أعلى ثلاث أوراق في كومة السحب وتعيد ترتيبها.
        [earth] اجعل هذا البرج قاعدة فورًا، وواصل اللعب.
        [air] ارمِ هذا البرج واسحب ورقتين، وواصل اللعب.
    }
web-baseball-effect-discard = تخلَّ عن هذه الورقة.
web-baseball-effect-king = { web-baseball-effect-void } يرمي منافسك ورقة، وتخسر أنت الملك ودورك.
web-baseball-effect-water = { web-baseball-effect-void } تخسر هذا البرج، وتواصل اللعب.
web-baseball-effect-void =
    { $voids ->
       *[play] تبطل حركة منافسك.
        [challenge] يبطل اعتراض منافسك وتُحتسب ضربتك.
    }
web-baseball-gist-hit =
    { $bases ->
        [0] إخراج
        [1] أحادية
        [2] ثنائية
        [3] ثلاثية
       *[other] هوم رن
    }
web-baseball-gist-challenge =
    { $stops ->
       *[yes] تصدّ
        [no] تفشل
    }
web-baseball-gist-cancel = إبطال
web-baseball-hint =
    { $verb ->
       *[allow] القبول
        [hit] الضرب بالورقة { $card }
        [challenge] الاعتراض بالورقة { $card }
        [cancel] الإبطال بالورقة { $card }
        [discard] رمي { $card }
        [steal] السرقة انطلاقًا من { baseball-base } بالورقة { $card }
        [sacrifice] التضحية بالورقة { $card } لتقديم عدّاء { baseball-base }
        [pickoff] مباغتة عدّاء { baseball-base } بالورقة { $card }
        [force] إخراج عدّاء { baseball-base } إجباريًا بالورقة { $card }
        [base] وضع { $card } على { baseball-base }
        [relief] تبديل { $card }
        [peek] الاستطلاع بالورقة { $card }
        [earth] وضع البرج الترابي { $card } على { baseball-base }
        [air] مبادلة البرج الهوائي { $card } بورقتين
    }
web-baseball-hint-order = إعادتها بالترتيب { $cards }

## browser/cards

web-card =
    { $suit ->
       *[C] { web-card-face } سباتي
        [D] { web-card-face } ديناري
        [H] { web-card-face } كبة
        [S] { web-card-face } بستوني
    }
web-card-face =
    { $index ->
        [A] آس
        [J] ولد
        [Q] ملكة
        [K] ملك
        [R] آس ملكي
       *[other] { $index }
    }
web-card-wild =
    { $kind ->
       *[joker] جوكر { $number }
        [bower] الورقة الكبرى { $number }
    }
web-card-sign =
    { $suit ->
       *[C] { web-card-sign-name }، برج ناري، { web-card }
        [D] { web-card-sign-name }، برج ترابي، { web-card }
        [H] { web-card-sign-name }، برج مائي، { web-card }
        [S] { web-card-sign-name }، برج هوائي، { web-card }
    }
web-card-sign-name =
    { $sign ->
       *[aries] الحمل
        [taurus] الثور
        [gemini] الجوزاء
        [cancer] السرطان
        [leo] الأسد
        [virgo] العذراء
        [libra] الميزان
        [scorpio] العقرب
        [sagittarius] القوس
        [capricorn] الجدي
        [aquarius] الدلو
        [pisces] الحوت
    }
web-hand = اليد
web-hand-no-play = لا حركة لها

## browser/clubs

web-clubs-title = الأندية
web-clubs-lead = لكل نادٍ طاولاته وترتيبه وبطولاته.
web-clubs-mine = أنديتك
web-clubs-open = الأندية المفتوحة
web-clubs-none = لا أندية مفتوحة بعد.
web-clubs-start = إنشاء نادٍ
web-clubs-submit = إنشاء النادي
web-club-name = الاسم
web-club-closed = مغلق أمام غير الأعضاء
web-club-closed-help = لا يراه إلا أعضاؤه، والانضمام إليه يحتاج إلى رابطه.
web-club-about =
    { $closed ->
        [yes] نادٍ مغلق
       *[no] نادٍ مفتوح
    } · { $members ->
        [one] عضو واحد
        [two] عضوان
        [few] { $members } أعضاء
        [many] { $members } عضوًا
       *[other] { $members } عضو
    }
web-club-role =
    { $role ->
        [organiser] منظّم
        [removed] مستبعَد
       *[other] عضو
    }
web-club-not-shown = يتعذر عرض هذا النادي
web-club-maybe-closed = لا يُفتح النادي المغلق إلا لأعضائه، أو بأحدث رابط له.
web-club-sections = أقسام النادي
web-club-no-section = هذا القسم من النادي غير متاح لك.
web-club-overview = الرئيسية
web-club-join = الانضمام إلى النادي
web-club-joined = انضممت إلى النادي.
web-club-removed = استبعدك منظّم من هذا النادي.
web-club-leave = مغادرة النادي
web-club-really-leave = تأكيد المغادرة؟
web-club-leave-closed = ستحتاج إلى رابطه لتعود.
web-club-invite = دعوة أعضاء
web-club-tables = الطاولات المفتوحة
web-club-no-tables = لا أحد ينتظر الآن.
web-club-host = استضافة طاولة
web-club-history = مباريات النادي
web-club-standings = الترتيب
web-club-standings-how = الفوز بنقطة والتعادل بنصف نقطة، في بطولات النادي ومبارياته بين الأشخاص.
web-club-no-results = لا نتائج لأي عضو بعد.
web-club-game = اللعبة
web-club-all-games = كل الألعاب
web-club-points = النقاط
web-club-tally = ⁦ف‎–ت‎–خ⁩
web-club-members = الأعضاء
web-member-silenced = ممنوع من الدردشة
web-member-managed = حساب يديره النادي
web-member-manage = إدارة حساب { $name }
web-member-promote = ترقية إلى منظّم
web-member-demote = إعادة إلى عضو عادي
web-member-silence = منع من الدردشة في النادي
web-member-unsilence = السماح بالدردشة مجددًا
web-member-remove = استبعاد من النادي
web-member-really-remove = تأكيد الاستبعاد؟
web-member-remove-warning = لن يتاح لهذا الحساب الانضمام مجددًا حتى تسمح بذلك.
web-member-let-back = السماح بالانضمام مجددًا
web-member-reset = إعادة تعيين كلمة المرور
web-member-really-reset = تأكيد إعادة التعيين؟
web-member-reset-warning = تتوقف كلمة المرور القديمة عن العمل، وتحصل على بطاقة دخول جديدة.
web-member-delete = حذف الحساب
web-member-really-delete = تأكيد الحذف؟
web-member-delete-warning = لا يمكن التراجع عن هذا.
web-accounts = الحسابات
web-accounts-title = حسابات لصف دراسي
web-accounts-why = لكل اسم حساب بلا بريد إلكتروني، وبطاقة دخول للطباعة. أعد تعيين كلمات المرور من قسم «{ web-club-members }».
web-accounts-names = الأسماء، كل اسم في سطر
web-accounts-help = حتى 50 اسمًا في المرة. الأسماء علنية، فاستخدم الأسماء الأولى أو المستعارة. يُضاف رقم إلى الاسم المحجوز.
web-accounts-submit = إنشاء الحسابات
web-slips = بطاقات الدخول
web-slips-once = اطبعها الآن. لن تُعرض كلمات المرور مرة أخرى.
web-slips-print = طباعة
web-slips-done = إخفاء البطاقات
web-slips-really-done = تأكيد الإخفاء؟
web-slip-address = سجّل الدخول على { $link }
web-slip-name = الاسم
web-slip-password = كلمة المرور
web-slip-qr = رمز QR لصفحة تسجيل الدخول
web-club-settings = الإعدادات
web-club-chat = الدردشة على طاولات النادي
web-club-closing-help = لا يراه إلا أعضاؤه. إغلاقه يُنشئ رابطًا جديدًا.
web-club-save = حفظ
web-club-saved = تم الحفظ.
web-club-new-code = إنشاء رابط جديد
web-club-really-new-code = تأكيد تغيير الرابط؟
web-club-new-code-warning = يتوقف الرابط ورمز QR القديمان عن العمل، ويبقى الأعضاء.
web-club-new-code-done = أصبح للنادي رابط جديد.
web-club-disband = حلّ النادي
web-club-really-disband = تأكيد حلّ النادي؟
web-club-disband-warning = تبقى مبارياته، وتصبح حساباته عادية. لا يمكن التراجع عن هذا.
web-club-disbanded = تم حلّ النادي.

## browser/combat

web-combat-tagline = من 2 إلى 6 لاعبين
web-combat-blurb = سابِق ببيادقك عبر النجمة. البيادق الخارقة تقفز أبعد ويأسر بعضها بعضًا.
web-combat-unit = للوصول
web-combat-revive = يمكنك إحياء خارق: اختر حفرة مضاءة في بيتك.
web-combat-must-pass = لا حركة لديك، فعليك التمرير.
web-combat-pick-after-capture = أُسر خارقك! اختر بيدقًا.
web-combat-pick = دورك. اختر بيدقًا.
web-combat-pick-to-race = أوصِل { $supers } من بيادقك الخارقة (النجوم) إلى المعيّن المقابل. اختر بيدقًا.
web-combat-hemmed-in = هذا البيدق محاصر. اختر غيره.
web-combat-choose = اختر حفرة مضاءة.
web-combat-decline = رفض
web-combat-plan = تخطيط مسبق
web-combat-plan-done = تم
web-combat-plan-retract = إلغاء آخر حركة مخططة
web-combat-plan-prompt =
    { $picked ->
        [yes] اختر أي حفرة. تُلعب الحركة في دورك إن كانت جائزة.
       *[no] اختر بيدقًا لتخطيط حركته.
    }
web-combat-hint-decline = رفض إحياء خارق
web-combat-hint-revive = إحياء خارق في { $hole }
web-combat-hint-capture = نقل الخارق من { $from } إلى { $to } لأسر خارق
web-combat-hint-move =
    { $isSuper ->
        [yes] نقل الخارق من { $from } إلى { $to }
       *[no] نقل البيدق من { $from } إلى { $to }
    }
web-combat-out = خارج اللعبة
web-combat-turns = الأدوار: { $turns } من { $most }
web-combat-captured =
    { $supers ->
        [one] خارق أسير
        [two] خارقان أسيران
       *[other] { $supers } بيادق خارقة أسيرة
    }
web-combat-across = وصل { $across } من { $supers }
web-combat-over-race = حُسم الفوز بإيصال { $supers } من البيادق الخارقة.
web-combat-over-last-left = أُسر آخر خارق منافس.
web-combat-over-arrived = بلغت بيادق الفائز وجهتها.
web-combat-over-turns = انتهت الأدوار كلها ({ $turns })، والفوز لأقصر مسافة متبقية.
web-combat-race = الفوز بإيصال { $supers } بيادق خارقة
web-combat-truce =
    { $turns ->
        [0] هدنة: لا أسر
        [one] آخر دور للأسر
        [two] يتوقف الأسر بعد دورين
        [few] يتوقف الأسر بعد { $turns } أدوار
        [many] يتوقف الأسر بعد { $turns } دورًا
       *[other] يتوقف الأسر بعد { $turns } دور
    }
web-combat-you-start = البداية لك
web-combat-position = الوضعية
web-combat-board = الرقعة
web-combat-starts = البداية مع { $name }
web-combat-die = رمية النرد { $roll }
web-combat-holes = { $name }: مواضع البيادق الخارقة: { $supers }؛ مواضع العادية: { $commons }.
web-combat-no-hole = لا يوجد
web-combat-peg =
    { $isSuper ->
        [yes] خارق في { $hole }
       *[no] بيدق في { $hole }
    }
web-combat-target =
    { $deed ->
       *[move] نقل إلى { $hole }
        [capture] أسر في { $hole }
        [plan] تخطيط حركة إلى { $hole }
        [revive] إحياء في { $hole }
    }

## browser/conduct

web-moderation-link = الإشراف
web-dialog-close = إغلاق
web-chat-line-menu = كتم أو حظر أو إبلاغ: { $name }
web-chat-switch = من يمكنه الدردشة
web-chat-for-anyone = الدردشة للجميع
web-chat-for-seats = الدردشة للاعبين
web-chat-for-nobody = الدردشة متوقفة
web-chat-is-off = أوقف المضيف الدردشة.
web-chat-is-for-seats = قصر المضيف الدردشة على اللاعبين.

## browser/cornerstones

web-cornerstones-name = أحجار الزاوية
web-cornerstones-tagline = سوليتير
web-cornerstones-blurb = ابنِ سلاسل تمتد من أربعة أحجار زاوية حتى تصير معظم الأوراق على الطاولة.
web-cornerstones-draw-again = لا يوجد ما تضعه. اسحب مجددًا.
web-cornerstones-stuck = لم يعد ممكنًا وضع أي ورقة.
web-cornerstones-next-pass = الدورة التالية
web-cornerstones-hint-draw = سحب أوراق جديدة
web-cornerstones-built = بُني على { BOLD($built) } من 4
web-cornerstones-pass = الدورة { $pass } من { $passes }، الباقي { $stock }
web-cornerstones-aside = { BOLD("جانبًا:") } { $cards }
web-cornerstones-badge-hi = ↑
web-cornerstones-badge-high = بالرتبة العليا
web-cornerstones-badge-stone =
    { $built ->
        [yes] حجر زاوية بُني عليه
       *[no] حجر زاوية لم يُبنَ عليه بعد
    }
web-cornerstones-lays =
    { $role ->
        [cornerstone] وضع { $card } { web-grid-beside } ({ $cell }) حجرَ زاوية جديدًا
        [junction] وضع { $card } { web-grid-beside } ({ $cell }) لتكون ملتقى
       *[other] وضع { $card } { web-grid-beside } ({ $cell })
    }
web-cornerstones-over-all = وُضعت المجموعة كلها.
web-cornerstones-over-short =
    توقف اللعب بعد وضع { $cards ->
        [one] ورقة واحدة
        [two] ورقتين
        [few] { $cards } أوراق
       *[other] { $cards } ورقة
    }، بفارق { $short } عن الهدف { $goal }.
web-cornerstones-over-goal =
    { $unbuilt ->
        [0] توقف اللعب بعد وضع { $cards } ورقة.
        [one] توقف اللعب بعد وضع { $cards } ورقة، لكن دون البناء على أحد أحجار الزاوية.
        [two] توقف اللعب بعد وضع { $cards } ورقة، لكن دون البناء على اثنين من أحجار الزاوية.
       *[other] توقف اللعب بعد وضع { $cards } ورقة، لكن دون البناء على { $unbuilt } من أحجار الزاوية.
    }

## browser/create

web-create-title = طاولة جديدة
web-create-for-club = لأعضاء { $club }.
web-create-start = بدء
web-create-open = فتح الطاولة
web-create-challenge = إرسال التحدّي
web-create-rules = القواعد
web-create-table = الطاولة
web-create-seats = المقاعد
web-create-bots = مقاعد البوتات
web-create-winnable = توزيعة قابلة للفوز فقط
web-create-rated = مصنّفة
web-create-rated-help = بلا تلميحات ولا تراجع.
web-create-private = خاصة
web-create-private-help = مغلقة أمام من لا يملك الرابط.
web-create-rated-and-private = التصنيفات علنية. تبقى المباراة مخفية، لكن تغيّر تصنيف كل لاعب سيكشف أنه لعب.
web-create-unwatched = بلا مشاهدين
web-create-in-order = المقاعد بترتيب الوصول
web-create-in-order-help = وإلا وُزّعت المقاعد بالقرعة.
web-create-host-only = الاستضافة دون لعب
web-create-host-only-help = تدير أنت الطاولة، ويشغل الآخرون مقاعدها.
web-create-chat = من يمكنه الدردشة
web-create-chat-anyone = الجميع
web-create-chat-seats = اللاعبون فقط
web-create-chat-off = لا أحد
web-create-invited = المدعوون
web-create-invite-help = أو افتح الطاولة وأرسل رابطها.
web-create-invite-self = لا تحتاج إلى دعوة إلى طاولتك.
web-create-uninvite = إلغاء دعوة { $name }
web-create-too-many = أقصى عدد للاعبين في هذه اللعبة { $seats }. احذف { $excess } من المدعوين، أو اختر لعبة أخرى.
web-create-clock = الساعة
web-create-clock-none = بلا ساعة
web-create-clock-live = مباشرة
web-create-clock-days = بالأيام
web-create-minutes = الدقائق لكل لاعب
web-create-increment = الثواني المضافة لكل حركة
web-create-days = الأيام لكل حركة

## browser/daily-boards

web-today-title = توزيعة اليوم
web-today-lead = توزيعة واحدة قابلة للفوز للجميع، تتجدد عند منتصف الليل بتوقيت UTC، أي { $midnight } بتوقيتك. تُحتسب محاولتك الأولى إن خلت من التلميح والتراجع.
web-today-play = العب توزيعة اليوم
web-today-played = لعبت هذه التوزيعة اليوم. لا تُحتسب إلا محاولتك الأولى، فلن تظهر محاولة أخرى في لوحة النتائج.
web-today-leave = لا، شكرًا
web-today-practise = لعبها للتدريب
web-today-day = نتائج يوم (UTC)
web-today-day-to-come = لم يأتِ ذلك اليوم بعد. إليك نتائج اليوم.
web-today-not-a-day = هذا التاريخ غير صحيح. إليك نتائج اليوم.
web-today-cards = الأوراق
web-today-score =
    { $won ->
        [yes] { $score }، فوز
       *[no] { $score }
    }
web-today-time = الوقت
web-today-nobody-finished = لم يُكمل أحد هذه التوزيعة.
web-today-nobody-yet = لم يُكملها أحد بعد.

## browser/deal-check

web-check-waiting = جارٍ التحقق من التوزيعة…
web-check-not-yet = يمكن التحقق من هذه التوزيعة بعد انقضاء يومها.
web-check-sealed = تتاح إعادة العرض والسجل والتحقق من التوزيعة بعد أن تفرغ منها آخر طاولة.
web-check-seed = البذرة { $seed }
web-check-download = تنزيل السجل
web-check-verified =
    { $dice ->
        [yes] تحقق هذا المتصفح من نزاهة النرد
       *[no] تحقق هذا المتصفح من نزاهة التوزيعة
    }
web-check-without-nonce =
    { $dice ->
        [yes] فُحص النرد، لكن دون القيمة العشوائية لهذا المتصفح
       *[no] فُحصت التوزيعة، لكن دون القيمة العشوائية لهذا المتصفح
    }
web-check-failed =
    { $dice ->
        [yes] لم يجتز النرد فحص هذا المتصفح
       *[no] لم تجتز التوزيعة فحص هذا المتصفح
    }
web-check-seed-only =
    { $hasNonce ->
        [yes] تحقق هذا المتصفح من صحة البذرة
       *[no] فُحصت البذرة، لكن دون القيمة العشوائية لهذا المتصفح
    }
web-check-secret-seen =
    { $holds ->
        [yes] السر يطابق البصمة التي رآها هذا المتصفح قبل التوزيع.
       *[no] السر لا يطابق البصمة التي رآها هذا المتصفح قبل التوزيع.
    }
web-check-secret-shown =
    { $holds ->
        [yes] السر يطابق البصمة التي يعرضها الخادم الآن.
       *[no] السر لا يطابق البصمة التي يعرضها الخادم الآن.
    }
web-check-bad-seats = القيم العشوائية في البذرة لا توافق المقاعد.
web-check-bad-redeals = تخطّى الخادم توزيعات مع أنه لم تُطلب توزيعة قابلة للفوز.
web-check-nonce =
    { $holds ->
        [yes] القيمة العشوائية لهذا المتصفح جزء من البذرة.
       *[no] القيمة العشوائية لهذا المتصفح ليست في البذرة. ربما وصلت متأخرة، أو بعد قيمة جهاز آخر.
    }
web-check-opening =
    { $holds ->
        [yes] البذرة المحسوبة هنا تعطي وضعية البداية التي لُعبت.
       *[no] البذرة المحسوبة هنا لا تعطي وضعية البداية التي لُعبت.
    }
web-check-no-opening = ليست لدى هذا المتصفح قواعد هذه اللعبة، فلم يتحقق من أن البذرة تعطي التوزيعة. يستطيع برنامج لديه القواعد أن يتحقق من السجل.
web-check-redeals =
    تخطّى الخادم { $count ->
        [one] توزيعة واحدة
        [two] توزيعتين
        [few] { $count } توزيعات
       *[other] { $count } توزيعة
    } ليجد توزيعة قابلة للفوز.

## browser/entering

web-enter-name = اسمك
web-enter-name-help = سيراه الآخرون. لا تحتاج إلى حساب.
web-enter-log-in = لديّ حساب
web-enter-register = التنظيم للاعبين المسجّلين فقط. { $link }، ويكفي لذلك اسم وكلمة مرور.
    .link = أنشئ حسابًا أو سجّل الدخول

## browser/exports

web-export-saved = تم الحفظ.
web-export-held-back =
    تم الحفظ، باستثناء { $held ->
        [one] مباراة واحدة
        [two] مباراتين
        [few] { $held } مباريات
       *[other] { $held } مباراة
    }. { $why }

## browser/fantan

web-fantan-tagline = من 3 إلى 8 لاعبين
web-fantan-blurb = كن أول من يضع كل أوراقه على شبكة تنمو في أربعة اتجاهات.
web-fantan-unit =
    { $score ->
        [few] نقاط
       *[other] نقطة
    }
web-fantan-forced = إجبار الماس: ضع ورقة، أو اسحب ورقة جزاء.
web-fantan-no-fit = ليست لديك ورقة مناسبة.
web-fantan-found = أساس جديد
web-fantan-badge-rank = برتبة { $rank }
web-fantan-badge-foundation = الأساس { $foundation }
web-fantan-was-blocked = أُقفل اللعب. الجولة { $round }
web-fantan-went-out = نفدت أوراق { $name }. الجولة { $round }
web-fantan-hint-draw = سحب ورقة جزاء
web-fantan-hint-found = بدء أساس بالورقة { $card }
web-fantan-over-blocked = مرّر الجميع، فأُقفلت الجولة.
web-fantan-over-out = وضع أحد اللاعبين آخر أوراقه.
web-fantan-over-rounds = لُعبت آخر الجولات الخمسين.
web-fantan-over-target = تم بلوغ الهدف، وهو { $target }.
web-fantan-scores = النقاط
web-fantan-scores-round = الجولة
web-fantan-scores-out = إنهاء الأوراق
web-fantan-scores-so-far = { $round }، حتى الآن
web-fantan-scores-total = المجموع، والهدف { $target }
web-fantan-penalties =
    كومة الجزاء: { $cards ->
        [one] ورقة واحدة
        [two] ورقتان
        [few] { $cards } أوراق
       *[other] { $cards } ورقة
    }. التمريرات المتتالية: { $passes }.

## browser/friends

web-friends-find = البحث عن لاعب
web-friends-name = الاسم
web-friends-name-help = لا يعثر على الضيوف إلا من لعب معهم، أو من لديه رابط ملفهم الشخصي.
web-friends-found =
    { $count ->
        [0] لا يوجد اسم يبدأ هكذا.
        [one] عُثر على لاعب واحد
        [two] عُثر على لاعبَين
        [few] عُثر على { $count } لاعبين
        [many] عُثر على { $count } لاعبًا
       *[other] عُثر على { $count } لاعب
    }
web-friends-following = من تتابعهم
web-friends-none = لا أحد بعد. تابع لاعبًا لترى هنا متى يتصل أو يلعب.
web-relation-follow =
    { $following ->
        [yes] إلغاء المتابعة
       *[no] متابعة
    }
web-relation-follow-named = { web-relation-follow }: { $name }
web-relation-block = حظر
web-relation-really-block = تأكيد الحظر؟
web-relation-block-warning = لن تلتقيا على طاولة جديدة، ولن يقرأ أحدكما رسائل الآخر أو يتابعه. تستمر أي مباراة جارية.
web-relation-unblock = رفع الحظر

## browser/gallery

web-gallery-title = أوراق Diamantina
web-gallery-lead = ورقة على شكل معيّن، في كل رأس منه رتبتها لتُقرأ من أي جهة، ورموزها مصفوفة على القطرين.
web-gallery-deck = المجموعة
web-gallery-no-deck = لا توجد مجموعة بالاسم الوارد في هذا العنوان. إليك المجموعة القياسية.
web-gallery-standard = القياسية
web-gallery-standard-about = من الآس إلى العشرة، ثم الولد والملكة والملك، مع ورقتَي جوكر إن شئت.
web-gallery-royal-ace = الآس الملكي
web-gallery-royal-ace-about = بلا أوراق مصوّرة: يمتد كل نوع إلى 12 وله آس ملكي حرّ. ويسمّى الجوكر فيها الورقة الكبرى.
web-gallery-500 = 500
web-gallery-500-about = المجموعتان في واحدة: من الآس إلى 12، والأوراق المصوّرة الثلاث، والآسات الملكية الحرّة.
web-gallery-zodiac = الأبراج
web-gallery-zodiac-about = اثنا عشر برجًا تحل محل الأوراق المصوّرة: النار في السباتي، والتراب في الديناري، والماء في الكبة، والهواء في البستوني.

## browser/history

web-history-title = المباريات
web-history-lead = تاريخ كل مباراة هو وقت فتح طاولتها، بتوقيتك المحلي.
web-history-mine = مبارياتي
web-history-playing = الجارية
web-history-all = الكل
web-history-empty = لا مباراة تطابق هذه المعايير.
web-history-newest = أحدث المباريات
web-history-older = مباريات أقدم
web-history-no-page = لا يشير هذا العنوان إلى صفحة من القائمة. إليك الصفحة الأولى.
web-history-csv = تصدير CSV
web-history-csv-by-seat = تصدير CSV حسب المقعد
web-history-csv-held-back = تُصدَّر المباراة بعد انتهائها.
web-history-records = تصدير السجلات
web-history-records-held-back = يتوفر سجل المباراة بعد انتهائها، وسجل التوزيعة اليومية بعد انقضاء يومها.
web-history-filters =
    { $count ->
        [0] التصفية
       *[other] التصفية: { $count }
    }
web-history-search = بحث
web-history-any = الكل
web-history-yes = نعم
web-history-no = لا
web-history-player = اللاعب
web-history-opponent = المنافس
web-history-club = النادي
web-history-status = الحالة
web-history-statuses =
    { $status ->
        [waiting] في الانتظار
        [playing] جارية
        [finished] منتهية
       *[aborted] ملغاة
    }
web-history-result = نتيجة اللاعب
web-history-results =
    { $result ->
        [win] فوز
        [loss] خسارة
       *[draw] تعادل
    }
web-history-since = من
web-history-until = إلى
web-history-rated = مصنّفة
web-history-seats = المقاعد
web-history-game = اللعبة
web-history-whose-opponent = حدّد اللاعب الذي تقصد منافسه.
web-history-whose-results = حدّد اللاعب الذي تقصد نتائجه.
web-history-bad-since = تاريخ بداية البحث غير صحيح.
web-history-bad-until = تاريخ نهاية البحث غير صحيح.
web-history-days-reversed = تاريخ البداية بعد تاريخ النهاية.
web-history-bad-choice = في هذا العنوان قيمة غير موجودة للحقل «{ $name }».
web-history-bad-rule = يطلب هذا العنوان قاعدة ليست في اللعبة.

## browser/holiday

web-holiday = الإجازة
web-holiday-about = توقف الإجازة الوقت في مبارياتك التي تُلعب بالأيام أو بلا ساعة. ويرى منافسوك يوم عودتك.
web-holiday-away = أنت في إجازة حتى { $day }. تعود ساعاتك إلى العمل في { $moment } بتوقيتك.
web-holiday-back-on = يوم العودة (UTC)
web-holiday-submit =
    { $away ->
        [yes] تغيير اليوم
       *[no] البدء الآن
    }
web-holiday-left = الأيام المتبقية هذا العام: { $left } من { $allowance }. إن عدت مبكرًا احتفظت بالأيام التي لم تبدأ.
web-holiday-end = إنهاء الإجازة
web-holiday-not-a-day = هذا التاريخ غير صحيح.

## browser/home

web-home-title =
    { $games ->
        [5] خمس ألعاب ماسية
       *[other] اختر لعبة
    }
web-home-lead = العب ضد بوت الآن، أو أرسل رابطًا إلى صديق. دون تسجيل.
web-home-puzzle = لغز اليوم
web-home-your-turn = دورك
web-home-deal = وزّع
web-home-play-alone = العب
web-home-play-bots = العب ضد بوتات
web-home-play-bot = العب ضد بوت
web-home-options = الخيارات
web-home-invite = ادعُ أصدقاءك
web-home-learn = تعلّم اللعب
web-home-daily = توزيعة اليوم
web-home-quick = مباراة سريعة
web-home-streak = السلسلة { $count }
web-home-waiting = بانتظارك
web-home-clubs = أنديتك
web-home-all-playing = كل المباريات الجارية
web-home-days-left =
    { $count ->
        [one] بقي يوم
        [two] بقي يومان
        [few] بقيت { $count } أيام
        [many] بقي { $count } يومًا
       *[other] بقي { $count } يوم
    }
web-home-hours-left =
    { $count ->
        [one] بقيت ساعة
        [two] بقيت ساعتان
        [few] بقيت { $count } ساعات
        [many] بقيت { $count } ساعة
       *[other] بقيت { $count } ساعة
    }
web-home-minutes-left =
    { $count ->
        [one] بقيت دقيقة
        [two] بقيت دقيقتان
        [few] بقيت { $count } دقائق
        [many] بقيت { $count } دقيقة
       *[other] بقيت { $count } دقيقة
    }
web-home-mine = مبارياتك
web-home-tournaments = بطولاتك
web-home-show-all = عرض الكل ({ $count })
web-home-lobbies = الطاولات المفتوحة
web-home-no-lobbies = لا أحد ينتظر الآن.
web-home-playing = مباريات جارية
web-home-none-playing = لا مباريات جارية الآن.
web-challenge-from = تحدٍّ من { $name }
web-challenges = التحدّيات
web-challenge-with = مع { $names }
web-home-friends = الأصدقاء المتصلون
web-home-all-friends = كل أصدقائك
web-friend-state =
    { $state ->
        [playing] في مباراة
        [online] متصل
       *[offline] غير متصل
    }
web-friend-watch = مشاهدة
web-friend-watch-named = مشاهدة { $name }
web-friend-challenge = تحدَّ
web-friend-challenge-named = تحدَّ { $name }
web-join-code = رمز الدعوة
web-join-submit = انضمام
web-join-waiting = جارٍ حجز مقعد…
web-join-failed = تعذر الانضمام
web-join-unknown = لا توجد مباراة بهذا الرمز.
web-join-over = انتهت هذه المباراة.
web-join-watching = لم يبقَ مقعد. أنت بين المشاهدين.

## browser/inbox

web-inbox-title = الوارد
web-inbox-latest = الأحدث
web-inbox-new = جديد
web-inbox-empty = لا جديد. تصلك هنا أدوارك ونتائجك حين لا تكون عند الطاولة.
web-inbox-away = أثناء غيابك
web-inbox-settings = اختر ما يصلك من إشعارات وكيف يصلك
web-push-switch = إشعارات فورية على هذا الجهاز
web-push-help = تصلك حتى حين يكون Lozenge مغلقًا.
web-push-obstacle =
    { $why ->
        [insecure] لا تسمح المتصفحات بهذا إلا عبر HTTPS، وهذه الصفحة لا تستخدمه.
        [uninstalled] على iPhone أو iPad، اختر أولًا «مشاركة» ثم «إضافة إلى الشاشة الرئيسية»، وافتح Lozenge من هناك.
        [denied] يحظر متصفحك إشعارات هذا الموقع. اسمح بها من إعدادات الموقع في المتصفح، ثم أعد تحميل الصفحة.
       *[unsupported] لا يستطيع هذا المتصفح تلقّيها، أو لا يستطيع ذلك في نافذة خاصة.
    }
web-push-not-allowed = لم يُسمح بالإشعارات. حاول مجددًا، واختر «سماح» حين يسألك المتصفح.
web-push-failed = لم تستجب خدمة الإشعارات في متصفحك، أو أنها متوقفة في إعداداته. حاول لاحقًا.

## browser/invitation

web-invite-link = رابط الدعوة
web-invite-copy = نسخ الرابط
web-invite-code = الرمز { $code }
web-invite-loopback = لا يعمل هذا العنوان إلا على هذا الحاسوب. ليعمل على هاتف صديق، شغّل الخادم مع { $flag } وافتحه بعنوان هذا الحاسوب على الشبكة.

## browser/leaders

web-leaders-title = المتصدرون
web-leaders-lead = أعلى التصنيفات في كل لعبة.
web-leaders-nobody-ranked = لا أحد في الترتيب بعد.
web-leaders-no-matches = لم تُلعب أي مباراة مصنّفة بعد.
web-leaders-unranked = لم يدخلوا الترتيب بعد
web-leaders-unranked-why = تستند هذه التصنيفات إلى أقل من خمس مباريات، فلا تكفي دقتها للترتيب.
web-leaders-find-match = البحث عن مباراة
web-leaders-place = المركز
web-leaders-player = اللاعب
web-leaders-rating = التصنيف
web-leaders-matches = المباريات

## browser/learn-baseball

web-learn-baseball-ours-league = { BOLD("ضربات الدوري") } قاعدة أضفناها إلى كل الأنماط عدا الأصلي. الفارق الأقل من 1 إخراج، ومن 1 إلى 4 ضربة أحادية، ومن 5 إلى 8 ثنائية، ومن 9 إلى 12 ثلاثية، و13 هوم رن.
web-learn-baseball-aim = الهدف
web-learn-baseball-aim-caption = قيمة القاعدة الرئيسية 5 والأولى 8، فتُقاس الضربة بالقيمة 5.
web-learn-baseball-aim-runs = سجّل نقاطًا أكثر من منافسك. في كل شوط يهاجم كل فريق حتى يخرج ثلاثة من لاعبيه، أو يلعب اثني عشر دورًا. وعند التعادل تُلعب أشواط إضافية.
web-learn-baseball-aim-value = كل قاعدة ورقة، و{ BOLD("قيمة القاعدة") } هي رتبتها. أما { BOLD("قيمة الورقة") } الملعوبة فهي رتبتها، وتزيد 1 للورقة الحمراء في الهجوم أو السوداء في الدفاع.
web-learn-baseball-aim-turn = في دورك تسحب ورقة و{ BOLD("تعلن") } إجراءً واحدًا، لا يُنفَّذ إلا بعد ردّ منافسك. يبدأ كل نصف شوط بسبع أوراق على الأقل في كل يد، ولا يسحب من في يده عشر.
web-learn-baseball-hits = الضربات
web-learn-baseball-hits-picture = أربع أوراق متصاعدة القيمة
web-learn-baseball-hits-caption = ضد القيمة 5، والقواعد التالية منخفضة: إخراج، ثم ضربة أحادية، فثنائية، فثلاثية. وفي ضربات الدوري تكون الأوليان إخراجًا والأخريان أحاديتين.
web-learn-baseball-hits-lead = { BOLD("فارق") } الضربة هو قيمتها ناقص قيمة أدنى القاعدتين الرئيسية والأولى. ما دون 0 إخراج، و0 ضربة أحادية، و1 ثنائية، و2 ثلاثية، و3 فأكثر هوم رن. وتتطلب ضربات الدوري أكثر: 1 للأحادية، و4 أخرى لكل قاعدة بعدها.
web-learn-baseball-hits-margin = يتوقف الضارب قبل القاعدة الثانية أو الثالثة أو الرئيسية إن كانت قيمتها أعلى من الضربة. ويتقدم كل عدّاء بقدر ما يتقدم الضارب، ويحتفظ بالفارق { BOLD("هامشًا") } له، بحد أقصى 3.
web-learn-baseball-hits-preview = لا حاجة إلى حساب هذا بنفسك: اختر ورقة، وستخبرك الطاولة بنتيجتها.
web-learn-baseball-answers = الردود
web-learn-baseball-answers-picture = عشرة وولد وملك
web-learn-baseball-answers-caption = الورقة الأعلى أو الولد يصدّان الضربة. والملك يصدّ كل شيء.
web-learn-baseball-answers-allow = { BOLD("اقبل") } الإجراء، ثم العب دورك.
web-learn-baseball-answers-challenge = { BOLD("اعترض") } على الضربة بقيمة أعلى أو بأي ولد لتُخرج الضارب. يستهلك ذلك دورك كله، وللضارب أن يردّ.
web-learn-baseball-answers-cancel = { BOLD("أبطِل") } أي إجراء أو اعتراض بملك. يستهلك ذلك دورك كله، وعلى منافسك أن يرمي ورقة.
web-learn-baseball-answers-asked = يُطلب ردّك دائمًا، كي لا يكشف توقفك شيئًا عن يدك.
web-learn-baseball-actions = إجراءات أخرى
web-learn-baseball-actions-sacrifice = { BOLD("التضحية، في الهجوم:") } ضحِّ بأي ورقة ليتقدم عدّاء إلى قاعدة خالية، بهامش 0.
web-learn-baseball-actions-steal = { BOLD("السرقة، في الهجوم:") } يتقدم عدّاء إلى قاعدة خالية إن لم تقل قيمة ورقتك عن قيمتها، وإلا خرج.
web-learn-baseball-actions-pickoff = { BOLD("المباغتة، في الدفاع:") } يخرج العدّاء إن زادت قيمة ورقتك على مجموع قيمة قاعدته وهامشه.
web-learn-baseball-actions-force = { BOLD("الإخراج الإجباري، في الدفاع:") } يُخرج الولد أي عدّاء.
web-learn-baseball-actions-relief = { BOLD("التبديل، في الدفاع:") } ارمِ ورقتين واسحب ورقتين.
web-learn-baseball-actions-base = { BOLD("تغيير قاعدة:") } لأي من الفريقين أن يستبدل ورقة قاعدة. وتبقى القواعد كما هي عند تبادل المواقع.
web-learn-baseball-actions-peek = { BOLD("الاستطلاع:") } تتيح لك الملكة رؤية أعلى ثلاث أوراق في كومة السحب وإعادة ترتيبها.
web-learn-baseball-decks = مجموعات أخرى
web-learn-baseball-decks-picture = برج من كل عنصر
web-learn-baseball-decks-caption = النار والتراب والماء والهواء.
web-learn-baseball-decks-wild = تأخذ الورقة الحرّة أي رتبة تحددها عند لعبها، وقيمتها 7 إن وُزّعت على قاعدة. وللأبراج هذه القدرات بدلًا من قدرات الأوراق المصوّرة:
web-learn-baseball-decks-fire = { BOLD("البرج الناري") } ضربته أحادية على الأقل، ولا اعتراض عليها.
web-learn-baseball-decks-earth = { BOLD("البرج الترابي") } يصبح قاعدة فورًا، ويستمر دورك.
web-learn-baseball-decks-water = { BOLD("البرج المائي") } يُبطل كالملك، لكن لا يرمي أحد ورقة، ويستمر دورك.
web-learn-baseball-decks-air = { BOLD("البرج الهوائي") } ترميه لتسحب ورقتين، ويستمر دورك.
web-learn-baseball-decks-solitaire = في اللعب الفردي تلعب للفريقين، وتفوز إن فاز الفريق الذي يهاجم أولًا.
web-tip-baseball-hit = تهاجم أنت أولًا. تحت كل ورقة نتيجة الضرب بها. اختر ورقة، ثم اختر «ضربة».
web-tip-baseball-challenge = أنت الآن في الدفاع. اعترض على الضربة بورقة تحتها «تصدّ»، أو اقبلها ووفّر أوراقك.
web-tip-baseball-cancel = يستطيع الملك إبطال هذا، ويكلّف منافسك ورقة. فهل يستحق الأمر ملكًا؟
web-tip-baseball-discard = أبطل ملكٌ حركتك، وهذا يكلّفك ورقة. ارمِ أضعف أوراقك.
web-tip-baseball-order = ستسحب بعد منافسك، فضع أفضل ورقة ثانيةً في الترتيب.
web-tip-baseball-allow = كل إجراء ينتظر ردًّا. إن لم يكن لديك ردّ فاقبله.
web-tip-baseball-sacrifice = لديك عدّاء. التضحية بأي ورقة تقدّمه قاعدة واحدة، حتى إلى الرئيسية.
web-tip-baseball-pickoff = الورقة العالية قد تُخرج عدّاءً بالمباغتة، والولد يُخرجه دائمًا.
web-tip-baseball-relief = في الدفاع، ضع أوراقًا عالية على القاعدتين الرئيسية والأولى لتصعّب الضرب، أو بدّل ورقتين ضعيفتين.
web-tip-baseball-bases = تُقاس الضربات بأدنى القاعدتين الرئيسية والأولى. ورقة منخفضة على أي منهما تجعل ضرباتك التالية أبعد.

## browser/learn-combat

web-learn-combat-ours-race = { BOLD("السباق") } قاعدة أضفناها إلى النمط السريع. لديك أربعة بيادق خارقة وأربعة عادية فقط، ويجب أن تنتهي كل حركة في موضع متقدم على بدايتها. تفوز فور وصول أي ثلاثة بيادق خارقة إلى أي مكان في وجهتك. ولا يلزم أن تعبر البيادق العادية: فهي جسور للقفز.
web-learn-combat-ours-truce = { BOLD("الهدنة") } قاعدة أضفناها إلى النمطين السريع والكامل. من دورك الحادي والستين لا تأسر، ولا يعيقك خارق منافس في وجهتك أكثر مما يعيقك بيدق عادي.
web-learn-combat-aim = الهدف
web-learn-combat-aim-picture = وضعية البداية للاعبَين
web-learn-combat-aim-caption = يبدأ الأحمر من الأسفل، ويتجه إلى المعيّن الأحمر في الأعلى.
web-learn-combat-aim-home = تبدأ في واحد من ستة معيّنات، هو { BOLD("بيتك") }، ومعك اثنا عشر { BOLD("بيدقًا عاديًا") } مستديرًا وأربعة { BOLD("بيادق خارقة") } على شكل نجوم. كن أول من ينقلها كلها إلى المعيّن المقابل المطلي بلونك. في النمط السريع تقل بيادقك العادية، ويكفي وصول ثلاثة بيادق خارقة.
web-learn-combat-aim-spots = زواياه الأربع المذهّبة هي { BOLD("مواقعك الذهبية") }. يجب أن تستقر فيها بيادقك الخارقة، وتملأ العادية الباقي. يبدأ صاحب أعلى رمية نرد، وفي كل دور يتحرك بيدق واحد.
web-learn-combat-hops = الخطوات والقفزات
web-learn-combat-hops-picture = بيدق عادي يقفز ثلاث مرات
web-learn-combat-hops-caption = حركة واحدة: ثلاث قفزات فوق بيادق أي لاعب.
web-learn-combat-hops-how = { BOLD("يخطو") } البيدق إلى حفرة فارغة مجاورة. أو { BOLD("يقفز") } في خط مستقيم فوق بيدق مجاور، أيًّا كان صاحبه، إلى الحفرة الفارغة خلفه، وله أن يواصل القفز في أي اتجاه كما يشاء. ويبقى البيدق المقفوز فوقه في مكانه.
web-learn-combat-hops-chains = السلاسل الطويلة تحسم السباق، فباعد بين بيادقك ليكون بعضها سلّمًا لبعض. ولا يجوز التمرير إلا إذا لم تكن لديك حركة.
web-learn-combat-supers = البيادق الخارقة
web-learn-combat-supers-picture = خارق يقفز فوق بيدقين ويحطّ على خارق منافس
web-learn-combat-supers-caption = يقفز الخارق الأحمر فوق بيدقين، ويأسر الأزرق.
web-learn-combat-supers-capture = يستطيع الخارق أيضًا القفز فوق { BOLD("بيدقين متتاليين") }. وإن حطّ على خارق منافس { BOLD("أسَره") }، وانتهت الحركة. وثلاثة في مأمن من الأسر:
web-learn-combat-supers-common = { BOLD("البيدق العادي") } لا يؤسر أبدًا.
web-learn-combat-supers-spot = { BOLD("الخارق في موقعه الذهبي") } بلغ برّ الأمان.
web-learn-combat-supers-neighbour = { BOLD("الخارق المجاور للحفرة التي انطلق منها المهاجم") } لا يأسره ذلك المهاجم بأي مسار.
web-learn-combat-supers-last = إن خسرت آخر خارق لديك خرجت من اللعبة بكل بيادقك.
web-learn-combat-revival = الإحياء
web-learn-combat-revival-picture = خارق يصل إلى موقع ذهبي
web-learn-combat-revival-caption = الوصول إلى موقع ذهبي يعيد خارقًا أسيرًا.
web-learn-combat-revival-how = تحتاج إلى بيادقك الخارقة الأربعة لتفوز. حين يصل أحدها إلى موقع ذهبي قادمًا من خارج تلك المواقع، يمكنك إعادة خارق أسير إلى حفرة فارغة في بيتك.
web-learn-combat-revival-again = الوصول قبل الأسر لا يمنحك شيئًا، لكن للخارق أن يغادر موقعه ثم يعود إليه.
web-learn-combat-end = النهاية
web-learn-combat-end-score = تفوز بملء وجهتك، أو إن لم يبقَ غيرك. النتيجة هي المسافة المتبقية لك، فالأقل أفضل.
web-learn-combat-end-blocking = { BOLD("لا سدّ للطريق.") } من دورك الحادي والستين تُعدّ الحفرة التي يشغلها بيدق عادي لمنافس في وجهتك ممتلئة، ما دام ليس لك خارق أسير.
web-learn-combat-end-limit = { BOLD("حدّ الأدوار.") } عند بلوغه، وهو افتراضيًا 200 دور لكل لاعب، يفوز صاحب أقصر مسافة.
web-learn-combat-end-classic = { BOLD("الرقعة الكلاسيكية") } هي الداما الصينية المعروفة: النجمة وحدها، وعشرة بيادق عادية لكل لاعب، بلا بيادق خارقة.
web-tip-combat-start = بيادقك هي الأقرب إليك. أوصِل أي ثلاث من نجومك الأربع إلى المعيّن الذي بلونك في الأعلى. اختر بيدقًا، ثم حفرة مضاءة.
web-tip-combat-capture = يستطيع أحد بيادقك الخارقة أن يأسر. اخترها واحدًا واحدًا، وابحث عن حلقة متقطعة حول خارق منافس.
web-tip-combat-captured = أُسر خارق لك. أوصِل خارقًا آخر إلى موقع ذهبي لتستعيده.
web-tip-combat-hop = يستطيع البيدق القفز فوق جاره إلى الحفرة الفارغة خلفه. جرّب بيدقًا من الصفوف الخلفية.
web-tip-combat-chain = تتصل القفزات في حركة واحدة. اترك حفرة واحدة بين كل بيدقين، لتعبر البيادق الخلفية الرقعة.
web-tip-combat-supers = النجوم هي البيادق الخارقة. تقفز فوق بيدقين متتاليين، وتأسر خارق المنافس حين تحطّ عليه.
web-tip-combat-score = الرقم بجوار اسمك هو المسافة المتبقية لك. لا يلزم أن تعبر إلا البيادق الخارقة، فاتخذ المستديرة جسورًا لها.

## browser/learn-cornerstones

web-learn-cornerstones-ours-goal = { BOLD("هذه الأهداف") } من إضافتنا، وتحل محل هدف المبتكرين، وهو 40 ورقة. ويبقى هدف توزيعة اليوم 40.
web-learn-cornerstones-aim = الهدف
web-learn-cornerstones-aim-picture = حجر الأصل وأحجار الزاوية الأربعة
web-learn-cornerstones-aim-caption = لا يلزم أن تتبع الأوراق الخمس الموزّعة بعضها بعضًا.
web-learn-cornerstones-aim-goal = الورقة الأولى هي حجر الأصل، والأربع التي حولها هي { BOLD("أحجار الزاوية") }. تفوز إن توقفت وعلى الطاولة { BOLD("40 ورقة") } على الأقل، أو الهدف الذي اخترته، وقد { BOLD("بنيت على") } كل من تلك الأربع: أي وضعت ورقة تتبعها.
web-learn-cornerstones-aim-hand = في يدك ثلاث أوراق، ولك أن تضع أيًّا منها. السحب ينحّي الباقي جانبًا ويأتي بالثلاث التالية. وتمرّ على كومة السحب ثلاث مرات، بالترتيب نفسه.
web-learn-cornerstones-sequences = السلاسل
web-learn-cornerstones-sequences-picture = ثلاث سلاسل تنطلق من 5 بستوني
web-learn-cornerstones-sequences-caption = حجر الزاوية 5♠ مفتوح من كل جهة. والورقة 7♣ مفتوحة إلى الأمام فقط.
web-learn-cornerstones-sequences-open = حجر الزاوية مفتوح في الاتجاهات الأربعة. وكل ورقة أخرى مفتوحة إلى الأمام فقط، في اتجاه سلسلتها. توضع ورقة الرقم في خانة تنفتح نحوها ورقة ما، ويجب أن تتبع كل ورقة مفتوحة نحوها.
web-learn-cornerstones-sequences-junctions = { BOLD("الملتقيات.") } الورقة التي تكمل سلسلتين معًا مفتوحة في الاتجاهات الأربعة.
web-learn-cornerstones-sequences-dead-ends = { BOLD("لا طرق مسدودة.") } ما لم تكن الورقة ملتقى، فلا يجوز أن تصطدم بورقة لا تتبعها، إلا حجر الزاوية.
web-learn-cornerstones-sequences-aces = { BOLD("الآس") } يأخذ الرتبة الدنيا حيث يجوز ذلك، وإلا فالعليا، فوق الملك.
web-learn-cornerstones-courts = أحجار زاوية جديدة
web-learn-cornerstones-courts-picture = ثلاث أوراق مصوّرة
web-learn-cornerstones-courts-caption = للورقة المصوّرة مكان دائمًا.
web-learn-cornerstones-courts-anywhere = توضع الورقة المصوّرة أو الحرّة في أي خانة فارغة بجوار ورقة، وتصبح حجر زاوية جديدًا. ولا تُعدّ المصوّرة بناءً على أحد أحجار الزاوية الأولى إلا إذا ناسبته رتبتها ونوعها.
web-learn-cornerstones-courts-signs = في مجموعة الأبراج، يوضع البرج في أي خانة تنفتح نحوها ورقة، ويتبعها أيًّا كانت، ويصبح هو أيضًا حجر زاوية جديدًا.
web-tip-cornerstones-start = ضع الأوراق حتى يمتلئ الشريط فوق الطاولة. تعرض كل خانة متاحة الرتبة التي تطلبها: اختر ورقة ساطعة، ثم خانة مضاءة.
web-tip-cornerstones-draw = لا ورقة مناسبة هنا، فاسحب ثلاثًا أخرى. ما تنحّيه جانبًا يعود إليك، ولديك ثلاث دورات في المجموع.
web-tip-cornerstones-winning = إن توقفت الآن فزت. أو واصل وحاول وضع المجموعة كلها.
web-tip-cornerstones-court = توضع الورقة المصوّرة بجوار أي ورقة وتفتح سلاسل جديدة. اترك لها مجالًا، ولا تسدّ حجر زاوية عليه «!».
web-tip-cornerstones-stones = لن تفوز قبل البناء على كل من الأوراق الأربع التي عليها «!». فابدأ بها.
web-tip-cornerstones-directions = ترتفع الرتب نحو أعلى الطاولة وتنخفض نحو أسفلها. وعلى امتداد ↖↘ يجب أن يتغير اللون أيضًا.
web-tip-cornerstones-junction = الورقة التي تكمل سلسلتين معًا ملتقى، وتنفتح في كل اتجاه. والتراجع متاح إن أردت التجربة.

## browser/learn-fantan

web-learn-fantan-ours-spine = { BOLD("في نمط العمود الأوسط،") } تحتاج الورقة خارج العمود الأول إلى جارة على يسارها أو يمينها. وعندها يعطّل حبسُ ورقة الآخرين فعلًا.
web-learn-fantan-aim = الهدف
web-learn-fantan-aim-picture = ثماني أوراق تتفرّع من 7 ديناري
web-learn-fantan-aim-caption = تلامس 9♠ ورقتين، وتتبعهما كلتيهما.
web-learn-fantan-aim-deal = تُوزَّع الأوراق كلها، وتوضع 7♦ فورًا. ثم يضع كل لاعب في دوره ورقة بجوار أخرى. ويفوز أول من تفرغ يده.
web-learn-fantan-aim-follow = يجب أن تتبع الورقة { BOLD("كل ورقة تلامسها") }. ويمكن لأي ورقة أن تبدأ فرعًا. إن استطعت وضع ورقة وجب عليك ذلك، وإلا مرّرت.
web-learn-fantan-courts = الأوراق المصوّرة والحرّة
web-learn-fantan-courts-picture = ولد وملكة وجوكر
web-learn-fantan-courts-caption = لا يلزمك أبدًا لعب هذه الأوراق بطرقها الخاصة.
web-learn-fantan-courts-foundation = حين لا تناسب أي من أوراقك، يمكنك وضع ولد أو ملكة أو ملك على حدة، ليكون { BOLD("أساسًا جديدًا") } يبني عليه الجميع.
web-learn-fantan-courts-wild = الجوكر والآس الملكي ورقتان حرّتان، توضعان بجوار أي ورقة. تبدأ مجموعة الآس الملكي من 6♦، ومجموعة 500 من 8♦.
web-learn-fantan-scoring = حساب النقاط
web-learn-fantan-scoring-round = من يُنهي أوراقه ينال 25 نقطة. وينال كل لاعب آخر نقطة عن كل ورقة وضعها، ويخسر نقطتين عن كل ورقة بقيت في يده. وإن مرّر الجميع تباعًا أُقفلت الجولة وفاز صاحب أعلى نتيجة.
web-learn-fantan-scoring-target = عند تحديد هدف، وهو عادةً 100، تتوالى الجولات حتى ينفرد لاعب بالصدارة بمجموع لا يقل عنه، أو حتى تُلعب 50 جولة.
web-learn-fantan-zodiac = مجموعة الأبراج
web-learn-fantan-zodiac-picture = برج من كل عنصر
web-learn-fantan-zodiac-caption = النار والتراب والماء والهواء.
web-learn-fantan-zodiac-earth = { BOLD("الأبراج الترابية") } توضع عند التوزيع، لتكون ثلاثة أساسات.
web-learn-fantan-zodiac-fire = { BOLD("الأبراج النارية") } توضع بجوار أي ورقة.
web-learn-fantan-zodiac-air = { BOLD("الأبراج الهوائية") } توضع حيث يناسب نوعها، وتأخذ الرتبة المطلوبة أيًّا كانت.
web-learn-fantan-zodiac-water = { BOLD("الأبراج المائية") } توضع حيث تناسب رتبتها، أيًّا كان النوع.
web-learn-fantan-zodiac-bonus = إن وضعت بنفسك الأبراج الثلاثة لعنصر واحد نلت 10 نقاط إضافية.
web-learn-fantan-variants = تنويعات
web-learn-fantan-variants-columns = { BOLD("أعمدة حرّة.") } يُقبل أي نوع فوق الورقة وتحتها.
web-learn-fantan-variants-force = { BOLD("إجبار الماس.") } لك أن تمرّر متى شئت، لكن بعد ثلاث تمريرات متتالية على اللاعب التالي أن يضع ورقة أو يسحب واحدة من مجموعة ثانية، ما دامت فيها أوراق.
web-tip-fantan-start = كن أول من يضع كل أوراقه. للأوراق الساطعة في يدك مكان مناسب: اختر واحدة، ثم خانة مضاءة.
web-tip-fantan-foundation = لا ورقة مناسبة، لكن يمكن لورقة مصوّرة أن تبدأ أساسًا جديدًا. اخترها، أو مرّر.
web-tip-fantan-pass = ليست لديك ورقة مناسبة الآن، فمرّر.
web-tip-fantan-directions = ترتفع الرتب نحو أعلى الطاولة وتنخفض نحو أسفلها. على امتداد ↗↙ يبقى النوع نفسه، وعلى امتداد ↖↘ يتغير اللون.
web-tip-fantan-spine = في هذه اللعبة لا ينمو الصف إلا من العمود الأوسط إلى الخارج، ورقة بجوار سابقتها.
web-tip-fantan-joker = يوضع الجوكر بجوار أي ورقة، فادّخره لحين لا يناسب غيره.
web-tip-fantan-touch = يجب أن تناسب الورقة كل ورقة تلامسها. جرّب ورقة باهتة في أي خانة لتعرف لماذا لا تصلح لها.
web-tip-fantan-ends = يصعب وضع الآسات والملوك. ضع الأوراق التي تمهّد لأوراقك، واحبس التي لا تفيد إلا غيرك.
web-tip-fantan-score = إنهاء أوراقك يمنحك 25 نقطة، وكل ورقة تبقى في يدك تكلّفك نقطتين. تتوالى الجولات حتى يتصدر لاعب بمجموع 30.

## browser/learn-tomb

web-learn-tomb-ours-passes = { BOLD("الدورة الثانية") } قاعدة أضفناها إلى النمط الميسَّر. حين تفرغ كومة السحب، اخترها لتقلب الكومة المكشوفة، مرة واحدة.
web-learn-tomb-aim = الهدف
web-learn-tomb-aim-picture = ستة بين أربع سبعات، وأربع خانات جانبية
web-learn-tomb-aim-caption = الضريح، والأساسات الأربعة عند أضلاعه، والخانات الأربع عند رؤوسه.
web-learn-tomb-aim-goal = انقل الأوراق كلها، وعددها 52، إلى خمسة أساسات. لا أهمية للأنواع.
web-learn-tomb-aim-outer = { BOLD("الأساسات الخارجية الأربعة") } يبدأ كل منها بسبعة، ويُبنى صعودًا إلى الملك.
web-learn-tomb-aim-centre = { BOLD("الضريح") } في الوسط يبدأ بستة، ويُبنى نزولًا إلى الآس، أربع مرات.
web-learn-tomb-play = اللعب
web-learn-tomb-play-picture = كومة السحب والكومة المكشوفة وستة
web-learn-tomb-play-caption = كومة السحب والكومة المكشوفة والستات المنتظرة.
web-learn-tomb-play-stock = اقلب أوراق كومة السحب على الكومة المكشوفة، ورقة ورقة. لديك دورة واحدة فقط، ولا تتحرك إلا أعلى ورقة مكشوفة. ويمكن أن تذهب إلى أساس، أو أن تنتظر:
web-learn-tomb-play-cells = { BOLD("أربع خانات جانبية") } تتسع كل منها لورقة واحدة من أي رتبة.
web-learn-tomb-play-sixes = { BOLD("الستات") } لها كومة خاصة إلى أن يحتاج الضريح إلى إحداها.
web-learn-tomb-play-waiting = لا تغادر الورقة المنتظرة إلا إلى أساس. ونتيجتك هي عدد الأوراق على الأساسات.
web-tip-tomb-start = انقل كل الأوراق إلى الأساسات الذهبية الخمسة. ابدأ بكشف ورقة من كومة السحب، في أسفل اليسار.
web-tip-tomb-outer = تناسب هذه الورقة أساسًا خارجيًا. تُبنى هذه الأساسات من 7 إلى الملك، بأي نوع.
web-tip-tomb-centre = تناسب هذه الورقة الضريح في الوسط، وهو يُبنى من 6 نزولًا إلى الآس، أربع مرات.
web-tip-tomb-waiting = يمكن الآن نقل ورقة منتظرة إلى أساس. اختر الورقة ذات الإطار المتقطع.
web-tip-tomb-sixes = تنتظر الستات الزائدة في كومتها، في أعلى اليمين.
web-tip-tomb-cells = تتسع كل من الخانات الأربع لورقة واحدة. خصّصها لأوراق ستحتاج إليها قريبًا، واترك الباقي في الكومة المكشوفة.
web-tip-tomb-pass = لديك دورة واحدة فقط. لا تعود الورقة المدفونة إلا بعد زوال كل ما فوقها.

## browser/learn

web-learn-title = كيف تلعب { $game }
web-learn-invitation = أسرع طريقة للتعلّم مباراة قصيرة، مع نصيحة في كل دور.
web-learn-go-on = متابعة مباراتك التعليمية
web-learn-afresh = البدء من جديد
web-learn-begin = العب مباراة تعليمية
web-learn-ways = أنماط اللعب
web-learn-first-way = نمط مبارياتك الأولى: { BOLD($name) }. { $meaning }. تشرح هذه الصفحة القواعد الأصلية، وفي آخرها ما يختلف به كل نمط.
web-learn-way =
    { BOLD($name) }، نحو { $minutes ->
        [one] دقيقة واحدة
        [two] دقيقتين
        [few] { $minutes } دقائق
       *[other] { $minutes } دقيقة
    }. { $meaning }.
web-learn-by-playing = أسرع طريقة للتعلّم هي اللعب. تبيّن لك الطاولة حركاتك، وزر «تلميح» يقترح إحداها.
web-learn-play-bots = العب ضد الحاسوب
web-learn-play-alone = العب الآن
web-learn-rules = القواعد
web-learn-moves = كيف تلعب حركة
web-learn-moves-how =
    { $isWritten ->
        [yes] اختر ما عليه علامة على الطاولة، أو اضغط زرًا بجانبها. ويمكنك أيضًا كتابة الحركة:
       *[no] اختر ما عليه علامة على الطاولة، أو اضغط زرًا بجانبها.
    }
web-learn-options = الخيارات
web-learn-option = { BOLD($name) }: { $meaning }
web-guide = المرشد
web-guide-watch = راقب الطاولة. دورك قادم.
web-guide-play-on = واصل اللعب. ستظهر نصيحة كلما جدّ جديد.
web-guide-show = أرني حركة
web-guide-end = إنهاء الإرشاد
web-guide-won = أحسنت. انتهى الإرشاد، وتعرف الآن ما يكفي لمباراة كاملة.
web-guide-lost = انتهى الإرشاد. حتى اللعب الجيد يخسر أحيانًا، فأعد المحاولة أو تابع.
web-guide-cut-short = انتهى الإرشاد مبكرًا. أعد المحاولة أو تابع.
web-guide-full-game = العب مباراة كاملة
web-guide-again = أرشدني مجددًا
web-guide-daily = توزيعة اليوم
web-guide-invite = ادعُ أصدقاءك
web-guide-progress = النصيحة { $tip } من { $tips }
web-learn-grid-directions = الاتجاهات الأربعة
web-learn-grid-directions-picture = الأوراق الأربع التي تتبع 7 ديناري
web-learn-grid-directions-caption = ترتفع الرتب نحو أعلى الطاولة. ويمتد العمود من أسفل اليسار إلى أعلى اليمين.
web-learn-grid-directions-follows = تتراصّ المعيّنات مائلة، لذا أُديرت الطاولة 45 درجة. و{ BOLD("تتبع") } الورقة ما تلامسه هكذا:
web-learn-grid-directions-above =
    { $game ->
       *[fantan] { BOLD("↗ فوق:") } أعلى بواحد، من النوع نفسه.
        [cornerstones] { BOLD("↗ فوق:") } أعلى بواحد، من أي نوع (أو من النوع نفسه في اللعبة الصعبة).
    }
web-learn-grid-directions-below =
    { $game ->
       *[fantan] { BOLD("↙ تحت:") } أدنى بواحد، من النوع نفسه.
        [cornerstones] { BOLD("↙ تحت:") } أدنى بواحد، من أي نوع (أو من النوع نفسه في اللعبة الصعبة).
    }
web-learn-grid-directions-left = { BOLD("↖ يسار:") } أعلى بواحد، من اللون الآخر.
web-learn-grid-directions-right = { BOLD("↘ يمين:") } أدنى بواحد، من اللون الآخر.
web-learn-grid-directions-ends = لا تبدأ الرتب من جديد بعد نهايتها. والورقة الحرّة بلا رتبة: تتبع أي ورقة، وتتبعها أي ورقة. وتذكّرك زوايا الطاولة بالاتجاهات الأربعة.

## browser/lobby

web-lobby-invite = ادعُ صديقًا
web-lobby-challenged = وصلك تحدٍّ من { $name }، ولك مقعد محجوز.
web-lobby-waiting =
    بانتظار { $players ->
        [one] لاعب واحد
        [two] لاعبَين اثنين
        [few] { $players } لاعبين
        [many] { $players } لاعبًا
       *[other] { $players } لاعب
    }
web-lobby-asked = بانتظار ردّ { $names }
web-lobby-awaited = بانتظار العودة: { $names }
web-lobby-you = أنت
web-lobby-left = لقد غادرت.
web-lobby-start =
    { $players ->
        [one] البدء بلاعب واحد
        [two] البدء بلاعبَين
       *[other] البدء بـ{ $players } لاعبين
    }
web-lobby-removed = استبعدك المضيف من هذه الطاولة.
web-lobby-seats = المقاعد
web-lobby-empty = شاغر
web-lobby-host = المضيف
web-lobby-invited = مدعو
web-lobby-withdraw = سحب دعوة { $name }
web-lobby-remove = استبعاد
web-lobby-no-clock-yet = لا يبدأ حساب الوقت حتى يفتح الجميع هذه الصفحة.
web-lobby-add-bot = إضافة بوت
web-lobby-take-seat = خذ مقعدًا
web-lobby-leave = مغادرة
web-lobby-stand-down = ترك الاستضافة
web-lobby-rules = قراءة القواعد
web-lobby-guest = تلعب بصفة ضيف

## browser/match

web-match-not-a-code = يتكون رمز الدعوة من 6 أو 8 أحرف وأرقام.
web-match-not-shown = يتعذر عرض هذه المباراة
web-match-never-began = لم تبدأ هذه المباراة قط
web-match-new-table = حاول مجددًا على طاولة جديدة
web-match-setting = جارٍ تجهيز الطاولة…
web-table-size =
    { $seats ->
        [one] مقعد واحد
        [two] مقعدان
        [few] { $seats } مقاعد
        [many] { $seats } مقعدًا
       *[other] { $seats } مقعد
    }
web-match-tournament = البطولة
web-match-club = النادي
web-match-source = العودة إلى إعادة العرض
web-match-rules = القواعد
web-match-sound = الصوت
web-match-copy-link = نسخ رابط هذه المباراة
web-match-your-turn = دورك.
web-match-sending = جارٍ إرسال حركتك…
web-match-opening = وضعية البداية.
web-match-tab-your-turn = دورك · { $game }
web-match-to-move = دور { $name }.
web-seats = اللاعبون
web-seat-you = أنت
web-seat-away = غائب
web-seat-holiday = العودة في { $day }
web-seat-bot-plays = بوت يكمل اللعب
web-seat-timed-out = نفد الوقت
web-seat-left = مغادرة
web-seat-resigned = استسلام
web-seat-chance = فرصة الفوز ⁦{ $percent }%⁩
web-control-hint = تلميح
web-control-undo = تراجع
web-control-take-back = تراجع
web-control-costly = التلميح أو التراجع يستبعد هذه المحاولة من نتائج اليوم.
web-control-abort = إلغاء
web-control-abort-is-free = لم يبدأ اللعب فعليًا، فلا فائز ولا خاسر.
web-control-resign = استسلام
web-control-hint-anyway = تلميح رغم ذلك؟
web-control-undo-anyway = تراجع رغم ذلك؟
web-control-really-abort = تأكيد الإلغاء؟
web-control-really-resign = تأكيد الاستسلام؟
web-control-resign-loses =
    { $rated ->
        [yes] ستخسر، والمباراة مصنّفة.
       *[no] ستخسر المباراة.
    }
web-control-resign-ranks =
    { $rated ->
        [yes] سيأتي ترتيبك بعد كل من يواصل اللعب، والمباراة مصنّفة.
       *[no] سيأتي ترتيبك بعد كل من يواصل اللعب.
    }
web-control-source = إعادة العرض
web-control-draw = تعادل
web-typed-move = كتابة حركة
web-typed-move-field = الحركة
web-typed-move-play = العب
web-offer =
    { $stance ->
        [asking]
            { $offer ->
               *[draw] عرضت التعادل.
                [takeback] طلبت التراجع.
                [rematch] طلبت مباراة إعادة.
            }
       *[asked]
            { $offer ->
               *[draw] عرض تعادل من { $name }.
                [takeback] طلب تراجع عن دور من { $name }.
                [rematch] طلب مباراة إعادة من { $name }.
            }
        [agreed]
            { $offer ->
               *[draw] وافقت على التعادل.
                [takeback] وافقت على التراجع.
                [rematch] وافقت على مباراة إعادة.
            }
    }
web-offer-asker-gone = طلب مباراة إعادة من { $name }، لكن صاحب الطلب غادر الطاولة.
web-offer-some-gone =
    { $stance ->
        [asking] طلبت مباراة إعادة، لكن { $gone } خارج الطاولة الآن.
       *[asked] طلب مباراة إعادة من { $name }، لكن { $gone } خارج الطاولة الآن.
        [agreed] وافقت على مباراة إعادة، لكن { $gone } خارج الطاولة الآن.
    }
web-offer-accept = قبول
web-offer-withdraw = سحب الطلب
web-offer-decline = رفض
web-offer-lapses-by-move =
    { $offer ->
       *[draw] سقط عرض التعادل لمواصلة { $name } اللعب
        [takeback] سقط طلب التراجع لمواصلة { $name } اللعب
        [rematch] سقط عرض مباراة الإعادة لمواصلة { $name } اللعب
    }
web-offer-lapses-by-takeback =
    { $offer ->
       *[draw] سقط عرض التعادل بعد التراجع عن دور
        [takeback] سقط طلب التراجع بعد التراجع عن دور
        [rematch] سقط عرض مباراة الإعادة بعد التراجع عن دور
    }
web-offer-lapses-by-forfeit =
    { $offer ->
       *[draw] سقط عرض التعادل لخروج { $name }
        [takeback] سقط طلب التراجع لخروج { $name }
        [rematch] سقط عرض مباراة الإعادة لخروج { $name }
    }
web-news = المستجدات
web-moves = الحركات
web-news-hint = تلميح: { $advice }.
web-news-your-deadline = مهلتك للعب: { $time }.
web-news-deadline = مهلة { $name } للعب: { $time }.
web-move-by = { $mover }: { $deed }
web-news-two-moves = { $first }. ثم { $deed }.
web-stopped = { $words }.
web-replay-slider = الحركة
web-replay-first = الوضعية الأولى
web-replay-previous = الحركة السابقة
web-replay-pause = إيقاف مؤقت
web-replay-play = تشغيل إعادة العرض
web-replay-next = الحركة التالية
web-replay-last = الوضعية الأخيرة
web-replay-copy-link = نسخ رابط هذه الوضعية
web-replay-played = ما لُعب هنا: { $move }
web-replay-fault =
    { $judgement ->
       *[inaccuracy] هفوة
        [mistake] خطأ
        [blunder] خطأ فادح
    }
web-replay-review = تحليل
web-replay-play-on = اللعب من هنا
web-replay-failed = تعذر تحميل الحركة { $ply }. تجري إعادة المحاولة…
web-talk = الحركات والدردشة
web-talk-more = المزيد
web-talk-watching = المشاهدون: { $spectators }
web-chat = الدردشة
web-chat-unread = { $lines }{ $unseen }
    .unseen = من الرسائل الجديدة
web-chat-empty = لا رسائل بعد.
web-chat-send = إرسال
web-chat-message = رسالة
web-chat-spectator = مشاهد
web-call-to-start = مباراة { $game } بانتظارك لتبدأ
web-call-to-move = دورك في { $game }
web-call-under-way = مباراة { $game } جارية
web-call-time-low = يوشك الوقت على النفاد في { $game }
web-call-challenge = تحدٍّ في { $game }
web-call-seat-lost = فقدت مقعدك في { $game }.

## browser/moderation

web-desk-closed = للمشرفين
web-desk-closed-why = هذه الصفحات للمشرفين الذين يعيّنهم مدير هذا الخادم. إن كنت منهم فسجّل الدخول.
web-desk-sections = أقسام الإشراف
web-desk-open-reports = البلاغات
web-desk-closed-reports = المغلقة
web-desk-log = السجل
web-desk-players = اللاعبون
web-desk-no-section = هذا القسم غير موجود في الإشراف.
web-desk-more = عرض المزيد
web-desk-match = المباراة، إن كانت علنية
web-queue-empty =
    { $closed ->
        [yes] لا بلاغات مغلقة.
       *[no] لا بلاغات في الانتظار.
    }
web-queue-refresh = تحديث
web-queue-about =
    { $subject ->
        [chat] رسالة من { $player }
        [name] اسم { $player }
       *[other] سلوك { $player }
    }
web-queue-filed = بلاغ من { $reporter } في { $time }، ويُحفظ حتى { $day }.
web-queue-gone = حساب محذوف
web-queue-evidence = الدردشة كما كانت حينها
web-queue-earlier =
    { $lines ->
        [one] عرض رسالة سابقة
        [two] عرض رسالتين سابقتين
        [few] عرض { $lines } رسائل سابقة
       *[other] عرض { $lines } رسالة سابقة
    }
web-queue-no-evidence = لم تكن هناك رسائل.
web-queue-outcome = الإجراء المتخذ
web-queue-details = الأدلة والنتيجة
web-said-reported = مُبلَّغ عنها
web-said-removed = مُزالة
web-said-remove = إزالة الرسالة «{ $text }»
web-act-remove-line = إزالة الرسالة
web-act-silence = منع من الدردشة
web-act-rename = تغيير الاسم
web-act-ban = إيقاف
web-act-dismiss = رفض البلاغ
web-act-title =
    { $kind ->
        [remove_line] إزالة رسالة من { $name }
        [silence] منع { $name } من الدردشة
        [rename] تغيير اسم { $name }
        [ban] إيقاف حساب { $name }
       *[dismiss] رفض البلاغ عن { $name }
    }
web-act-effect =
    { $kind ->
        [remove_line] لن يراها إلا المشرفون.
        [silence] يبقى اللعب متاحًا، دون الدردشة.
        [rename] يبقى الاسم الجديد مفروضًا طوال المدة التي تختارها.
        [ban] يُمنع الحساب من الدخول، ويُخفى اسمه ورسائله عن العموم. وتُحتسب مبارياته استسلامًا، ولا يعيدها رفع الإيقاف.
       *[dismiss] يُغلق البلاغ دون أي إجراء بحق اللاعب.
    }
web-act-name = الاسم الجديد
web-act-name-help = اتركه فارغًا ليُختار اسم محايد.
web-act-term = المدة
web-act-hour = ساعة
web-act-day = يوم
web-act-week = أسبوع
web-act-month = 30 يومًا
web-act-for-good = دائمة
web-act-reason = السبب
web-act-reason-help =
    { $told ->
        [yes] يُبلَّغ به اللاعب، ويُسجَّل مع اسمك.
       *[no] يُسجَّل مع اسمك.
    }
web-act-done = تم الإجراء وسُجّل.
web-acts-empty = لم يتخذ أي مشرف إجراءً بعد.
web-acts-none = لم يتخذ أي مشرف إجراءً بحق هذا الحساب.
web-acts-entry =
    { $kind ->
        [remove_line] { $by }: إزالة رسالة من { $player }
        [silence] { $by }: منع { $player } من الدردشة { $term }
        [rename] { $by }: تغيير اسم { $player } وفرضه { $term }
        [ban] { $by }: إيقاف حساب { $player } { $term }
        [dismiss] { $by }: رفض بلاغ عن { $player }
       *[other] { $by }: إجراء بحق { $player }
    }
web-acts-operator = مدير الخادم
web-acts-former =
    { $kind ->
        [rename] الاسم السابق: { $former }
       *[other] الرسالة: { $former }
    }
web-acts-reason = السبب: { $reason }
web-acts-undone = أُلغي هذا بقرار من { $by } في { $time }.
web-acts-over = انتهت مدته.
web-acts-undo = تراجع
web-acts-undo-title = التراجع عن هذا الإجراء
web-acts-undo-effect =
    { $kind ->
        [remove_line] تظهر الرسالة من جديد.
        [silence] تتاح الدردشة من جديد.
        [rename] يعود الاسم السابق إن كان متاحًا، ويمكن اختيار غيره.
        [ban] يتاح الدخول من جديد. وتبقى المباريات التي احتُسبت استسلامًا كما هي.
        [dismiss] يعود البلاغ إلى قائمة الانتظار.
       *[other] ينتهي أثره.
    }
web-search-label = اسم أو بدايته، أو معرّف
web-search-submit = بحث
web-search-help = يشمل البحث الضيوف والحسابات الموقوفة.
web-search-none = لا لاعب بهذا الاسم.
web-search-cut = هذه أول { $players } من النتائج. اكتب جزءًا أطول من الاسم لتجد غيرها.
web-dossier-failed = يتعذر عرض ملف الإشراف هذا
web-dossier-since = هنا منذ { $day }
web-dossier-reports =
    { $reports ->
        [one] بلاغ واحد
        [two] بلاغان
        [few] { $reports } بلاغات
        [many] { $reports } بلاغًا
       *[other] { $reports } بلاغ
    }
web-dossier-moderator = مشرف
web-dossier-banned = موقوف { $term }
web-dossier-silenced = ممنوع من الدردشة { $term }
web-dossier-name-locked = الاسم مفروض { $term }
web-dossier-profile = الملف الشخصي العام
web-dossier-matches = المباريات
web-dossier-untouchable = لا يتخذ إجراءً بحق مشرف إلا مدير الخادم.
web-dossier-said = الرسائل
web-dossier-said-nothing = لا رسائل من هذا الحساب.
web-dossier-acts = الإجراءات المتخذة

## browser/orders

web-orders =
    { $count ->
        [0] الأوامر
       *[other] الأوامر ({ $count })
    }
web-orders-about = تُلعب عنك فورًا، حتى في غيابك. ولا يراها غيرك.
web-orders-standing = أمر دائم
web-orders-ask = لا شيء: اسألني دائمًا
web-orders-planned = الحركات المخططة
web-orders-withdraw =
    { $last ->
        [yes] إلغاء { $move }
       *[no] إلغاء { $move } وما بعدها من حركات
    }
web-orders-move = تخطيط حركة
web-orders-add = إضافة
web-orders-plan-help = تُلعب كل حركة في دورها إن كانت جائزة حينها. وتسقط كلها حين تلعب بنفسك.

## browser/paging

web-page-range = ⁦{ $from }–{ $to }⁩ من { $count }
web-page-previous = الصفحة السابقة
web-page-next = الصفحة التالية
web-page-find = البحث عن لاعب
web-page-nobody = لا أحد بهذا الاسم.

## browser/people

web-people-names = الأسماء
web-people-unknown-id = هذا اللاعب غير موجود.
web-people-unknown-name = لا يوجد لاعب مسجّل، ولا ضيف قابلته، باسم «{ $name }».
web-people-invite-by-name = دعوة بالاسم
web-people-invite = دعوة
web-people-no-name = اكتب اسم لاعب أولًا.

## browser/presets

web-presets = نمط اللعب
web-preset-length =
    نحو { $minutes ->
        [one] دقيقة واحدة
        [two] دقيقتين
        [few] { $minutes } دقائق
       *[other] { $minutes } دقيقة
    }
web-presets-change = تغيير الخيارات
web-presets-none = تُلعب هذه اللعبة بنمط واحد، بلا خيارات.

## browser/print

web-print-title = اطبع والعب
web-print-lead = بدأت هذه الألعاب على طاولة حقيقية. إليك الأوراق والرقعة والقواعد في ملفات PDF، مرسومة كما تظهر على الشاشة.
web-print-paper = حجم الورق
web-print-paper-name =
    { $paper ->
       *[a4] A4
        [letter] Letter
    }
web-print-paper-help = اطبع بالحجم الفعلي، لا بخيار «ملاءمة الصفحة». حجم القطع واحد في الحالتين.
web-print-no-paper = لا يوجد حجم ورق بالاسم الوارد في هذا العنوان. اختر واحدًا أدناه.
web-print-decks = مجموعات الأوراق
web-print-decks-about = في كل صفحة ثماني أوراق بعرض 73 مم وطول 92 مم، مع ورقتَي جوكر وظهور الأوراق وعلامات القص. اطبع على وجهَي ورق سميك، مع القلب على أي من الحافتين.
web-print-standard = المجموعة القياسية
web-print-royal-ace = مجموعة الآس الملكي
web-print-500 = مجموعة 500
web-print-zodiac = مجموعة الأبراج
web-print-boards = رقعتا معركة الماس
web-print-boards-about = ست صفحات لكل منهما: الرقعة كاملة، وأرباعها بالحجم الكامل وبين كل حفرتين 20 مم، وقطع لستة لاعبين.
web-print-diamond = رقعة الماس
web-print-classic = الرقعة الكلاسيكية
web-print-sheets = صفحات القواعد
web-print-sheets-about = كل ما تحتاج إليه على الطاولة، في صفحة واحدة لكل لعبة.

## browser/profile

web-profile-since =
    { $guest ->
        [yes] ضيف منذ { $day }
       *[no] لاعب منذ { $day }
    }
web-profile-failed = يتعذر عرض هذا اللاعب
web-profile-holiday = في إجازة، والعودة في { $day }.
web-profile-blocked = لقد حظرت هذا اللاعب.
web-profile-recent = أحدث المباريات
web-profile-no-matches = لا مباريات بعد.
web-profile-search = البحث في كل مباريات اللاعب
web-profile-rating = التصنيف
web-profile-won = فوز
web-profile-lost = خسارة
web-profile-drawn = تعادل
web-profile-streak = السلسلة
web-profile-best-streak = أفضل سلسلة
web-profile-graph =
    التصنيف من { $from } إلى { $to } خلال { $matches ->
        [one] مباراة واحدة
        [two] مباراتين
        [few] { $matches } مباريات
       *[other] { $matches } مباراة
    }
web-profile-rivalry = في مواجهتك
web-profile-higher = مركزك أعلى
web-profile-lower = مركزك أدنى
web-profile-level = المركز نفسه
web-profile-rivalry-help = تقارن هذه الأرقام مركزيكما في كل مباراة منتهية. على طاولة من ثلاثة فأكثر، قد لا يكون أعلاكما هو الفائز.
web-profile-together = مبارياتكما معًا

## browser/puzzles

web-puzzle-title = لغز
web-puzzle-terms = { $game } · التصنيف { $rating }
web-puzzle-brief = تصنيفك { $rating } · السلسلة { $streak }
web-puzzle-not-shown = يتعذر عرض هذا اللغز
web-puzzle-you = أنت
web-puzzle-rival = منافسك
web-puzzle-waste = { BOLD("الكومة المكشوفة، من الأعلى:") } { $cards }
web-puzzle-stock = { BOLD("كومة السحب، من الأعلى:") } { $cards }
web-puzzle-aside =
    { $passes ->
        [one] { BOLD("جانبًا، لدورة واحدة أخرى:") } { $cards }
       *[other] { BOLD("جانبًا، للدورات اللاحقة:") } { $cards }
    }
web-puzzle-last-pass = هذه هي الدورة الأخيرة.
web-puzzle-no-cards = لا شيء
web-puzzle-feedback = محاولتك
web-puzzle-stage =
    { $stage ->
       *[begun] ابحث عن الحركة الصحيحة.
        [right] صحيح حتى الآن. واصل.
        [wrong] ليست هذه الحركة.
        [solved] تم الحل!
        [shown] الحل: الوضعية { $position } من { $positions }.
    }
web-puzzle-unrated = سبق أن جرّبته، فلا يؤثر في التصنيف.
web-puzzle-rated = المحاولة الأولى: التصنيف { $change }.
web-puzzle-reply = منافسك: { $deed }
web-puzzle-tried = محاولتك: { $advice }.
web-puzzle-answer =
    { $others ->
        [0] الصواب: { $advice }.
        [one] الصواب: { $advice }. وتصلح حركة أخرى أيضًا.
        [two] الصواب: { $advice }. وتصلح حركتان أخريان أيضًا.
        [few] الصواب: { $advice }. وتصلح { $others } حركات أخرى أيضًا.
       *[other] الصواب: { $advice }. وتصلح { $others } حركة أخرى أيضًا.
    }
web-puzzle-solution = عرض الحل
web-puzzle-really-solution = تأكيد عرض الحل؟
web-puzzle-counts-as-failed = سيُحتسب اللغز إخفاقًا.
web-puzzle-again = البدء من جديد
web-puzzle-skip = لغز آخر
web-puzzle-next = اللغز التالي
web-puzzle-no-other = هذا أنسب لغز لك الآن. جرّبه، أو اختر لعبة أخرى.
web-puzzle-your-rating = تصنيفك
web-puzzle-solved = المحلولة
web-puzzle-solved-of = { $solved } من { $tried }
web-puzzle-streak = السلسلة
web-puzzle-best-streak = أفضل سلسلة
web-puzzle-streak-means = حُلّ لغز كل يوم لتبني سلسلة. لا يؤثر في التصنيف إلا محاولتك الأولى في كل لغز.
web-puzzle-solved-today = حللت لغز اليوم. يأتي لغز جديد عند منتصف الليل بتوقيت UTC.
web-puzzle-more = مزيد من الألغاز
web-puzzle-rules = كيف تلعب { $game }

## browser/quick

web-quick-title = مباراة سريعة
web-quick-lead = واجه لاعبين قريبين من تصنيفك اختاروا القواعد والوقت نفسيهما.
web-quick-preset =
    النمط: { $name }، نحو { $minutes ->
        [one] دقيقة واحدة
        [two] دقيقتين
        [few] { $minutes } دقائق
       *[other] { $minutes } دقيقة
    }
web-quick-rated = مصنّفة
web-quick-programs = مواجهة حسابات البوتات أيضًا
web-quick-programs-help = برامج يشغّلها آخرون، وتحمل علامة «بوت».
web-quick-looking = جارٍ البحث عن لاعبين: { $terms }
web-quick-others =
    { $count ->
        [zero] لا أحد غيرك ينتظر
        [one] لاعب آخر ينتظر
        [two] لاعبان آخران ينتظران
        [few] { $count } لاعبين آخرين ينتظرون
        [many] { $count } لاعبًا آخر ينتظرون
       *[other] { $count } لاعب آخر ينتظرون
    }
web-quick-held = غادرت مؤخرًا عدة مباريات قبل انطلاقها، لذا ستنتظر مدة إضافية قبل اختيار منافس لك: { $time }.
web-quick-bots = اللعب ضد بوتات بدلًا من ذلك
web-quick-cancel = إلغاء
web-quick-ended = انتهى البحث لأن مباراة مباشرة أخرى لك قد بدأت.
web-quick-go-to-match = الانتقال إلى تلك المباراة
web-quick-back = رجوع

## browser/recovery

web-recover-title = استعادة الحساب
web-recover-by-code = برمز الاسترداد
web-recover-code = رمز الاسترداد
web-recover-code-help = الرمز الذي حفظته عند إنشاء الحساب، أو أنشأته بعد ذلك.
web-recover-submit = تعيين كلمة المرور
web-recover-done = تم تعيين كلمة مرورك، وسُجّل خروج أجهزتك الأخرى.
web-recover-by-mail = بالبريد الإلكتروني
web-recover-mail-help = العنوان الذي أكّدته لحسابك.
web-recover-mail-submit = أرسل لي رابطًا
web-recover-mailed = إن كان { $address } عنوانًا مؤكَّدًا لحساب ما، فالرابط في طريقه إليه. وهو صالح لمدة ساعة.
web-recover-neither = أما زال حسابك مفتوحًا على جهاز آخر؟ استخدم «الانتقال إلى هاتف» من قسم «الأمان» في صفحة الحساب هناك لتسجيل دخول هذا الجهاز. وإلا فاسأل من يدير هذا الخادم.
web-link-incomplete = هذا الرابط ناقص. افتحه مجددًا، أو انسخه كاملًا إلى شريط العنوان.
web-link-to-account = الانتقال إلى حسابك
web-reset-title = تعيين كلمة مرور جديدة
web-reset-lead = سيُسجَّل خروج أجهزتك الأخرى.
web-reset-again = طلب رابط جديد
web-confirm-title = تأكيد عنوان بريدك
web-confirm-done = تم تأكيد عنوانك.
web-unsubscribe-title = إيقاف إشعارات البريد
web-unsubscribe-why = يبقى عنوانك مرتبطًا بحسابك، لتتمكن من إعادة تعيين كلمة المرور به.
web-unsubscribe-submit = إيقافها كلها
web-unsubscribe-done = لن تصلك إشعارات بالبريد بعد الآن.
web-link-choose = اختر إشعاراتك
web-link-title = تسجيل الدخول على هذا الجهاز
web-link-replaces = هذا المتصفح مسجَّل الدخول باسم { $name }. يسجّل الرابط خروج هذا الحساب هنا، ودخول الحساب الذي أنشأ الرابط.
web-link-loses = يلعب هذا المتصفح بحساب الضيف { $name }، وله مباريات. يسجّل الرابط دخول الحساب الذي أنشأه، وستفقد تلك المباريات نهائيًا ما لم يكن حساب الضيف مفتوحًا على جهاز آخر أيضًا.
web-link-stay = البقاء في حسابي
web-link-switch = استخدام الرابط
web-link-done = تم تسجيل دخولك باسم { $name }.

## browser/reference

web-reference-title = مرجع API
web-reference-commands = أوامر WebSocket
web-reference-messages = رسائل WebSocket
web-reference-document = مستند OpenAPI
web-reference-search = بحث
web-reference-routes = المسارات
web-reference-needs-token = يتطلب رمز وصول من نوع Bearer.
web-reference-types = الأنواع
web-reference-no-type = لا يوجد نوع بالاسم الوارد في هذا العنوان.
web-reference-or = { $first } أو { $rest }
web-reference-and = { $first } و{ $rest }
web-reference-list = قائمة من { $type }
web-reference-map = قاموس من { $type }
web-reference-anything = أي شيء
web-reference-optional = اختياري
web-reference-one-of = واحد مما يلي
web-reference-with-fields = مع حقول { $type }.

## browser/reports

web-line-mute = كتم
web-line-mute-help = يخفي رسائل هذا الحساب في كل الدردشات.
web-line-muted = تم كتم { $name }. يمكنك التراجع عن ذلك من صفحة حسابك.
web-line-block = حظر
web-line-block-help = يمنع هذا الحساب أيضًا من تحدّيك أو متابعتك أو الانضمام إليك، دون إبلاغه.
web-line-blocked = تم حظر { $name }. يمكنك التراجع عن ذلك من صفحة حسابك.
web-line-report-help = يرفع الأمر إلى المشرفين.
web-report = إبلاغ
web-report-title = الإبلاغ عن { $name }
web-report-subject = ما المشكلة
web-report-chat = هذه الرسالة
web-report-name = الاسم
web-report-player = السلوك
web-report-reason = ماذا حدث
web-report-remark = ملاحظات إضافية (اختياري)
web-report-help = لا يرى البلاغ إلا المشرفون، ومعه اسمك ونسخة من الدردشة.
web-report-submit = إرسال البلاغ
web-report-sent = شكرًا لك. وصل بلاغك إلى المشرفين، ويُحفظ حتى { $day }.
web-report-dossier = فتح ملف الإشراف

## browser/review

web-review = التحليل
web-review-close = إغلاق التحليل
web-review-working = المدرّب يراجع الحركات…
web-review-summary = الملخص
web-review-next =
    { $first ->
        [yes] أول حركة حاسمة
       *[no] الحركة الحاسمة التالية
    }
web-review-graph = فرصة الفوز، حركة بحركة
web-review-seat-chance = { $name } ⁦{ $percent }%⁩
web-review-graph-value =
    { $moves ->
        [0] في البداية: { $chances }
       *[other] بعد الحركة { $moves }: { $chances }
    }
web-review-fault =
    { $judgement ->
       *[inaccuracy] الحركة { $move }، هفوة
        [mistake] الحركة { $move }، خطأ
        [blunder] الحركة { $move }، خطأ فادح
    }
web-review-better = الأفضل: { $advice }.
web-review-mattered =
    { $moves ->
        [0] لم تغيّر أي حركة بمفردها الفرص كثيرًا.
        [one] حركة واحدة كان لها الأثر الأكبر.
        [two] حركتان كان لهما الأثر الأكبر.
        [few] { $moves } حركات كان لها الأثر الأكبر.
       *[other] { $moves } حركة كان لها الأثر الأكبر.
    }
web-review-yours = أخطاؤك الفادحة: { $blunders }، وأخطاؤك العادية: { $mistakes }.
web-review-your-luck =
    { $luck ->
        [good] زادت الأوراق فرصتك بمقدار ⁦{ $points }%⁩.
        [bad] أنقصت الأوراق فرصتك بمقدار ⁦{ $points }%⁩.
       *[even] كان حظك متوازنًا تقريبًا.
    }
web-review-key-moves = الحركات الحاسمة
web-review-counts = أداء كل لاعب
web-review-judgements =
    { $judgement ->
       *[inaccuracy] هفوات
        [mistake] أخطاء
        [blunder] أخطاء فادحة
    }
web-review-luck = الحظ
web-review-luck-means = الحظ هو ما منحته الأوراق أو سلبته من فرصة الفوز. وتُقيَّم كل حركة بما كان يمكن للاعبها أن يعرفه فقط.

## browser/shared-table

web-shared-pick = دورك. اختر شيئًا عليه علامة.
web-shared-press = دورك. اختر حركة.
web-shared-choose = اختر مكانًا مضاءً.
web-shared-choose-or-pick = اختر مكانًا مضاءً، أو شيئًا إطاره متقطع.
web-shared-which =
    { $mayGoOn ->
        [yes] العب هذه الحركة، أو تابع إلى مكان مضاء.
       *[no] أي حركة؟
    }
web-shared-stuck = لا حركة لهذا الآن.
web-shared-no-move = لا حركة تبدأ من هناك.
web-shared-not-there = هذا ليس جزءًا من الحركة. اختر مكانًا مضاءً.
web-shared-can-play = ما زالت هناك حركات ممكنة.
web-shared-moves = الحركات المتاحة
web-shared-cloth = على الطاولة
web-shared-hand = يد { $owner }
web-shared-holds = { $place }: { $contents }
web-shared-owned = { $thing } ({ $owner })
web-shared-back = ورقة مقلوبة
web-shared-empty = لا شيء
web-shared-face-down =
    { $cards ->
        [one] ورقة واحدة مقلوبة
        [two] ورقتان مقلوبتان
        [few] { $cards } أوراق مقلوبة
       *[other] { $cards } ورقة مقلوبة
    }
web-shared-top =
    { $under ->
        [0] { $top }
       *[other] { $top }، فوق { $under } أخرى
    }
web-shared-noted = { $state }، بعلامة { $note }
web-shared-touched = { $state }، ضمن الحركة الأخيرة
web-shared-target = { $state }. النقل إلى هنا
web-shared-buried = الأكوام، من الأعلى إلى الأسفل
web-shared-toward = { BOLD($value) } من { $goal }

## browser/story

web-term-rated = مصنّفة
web-term-paused = متوقفة حتى { $day }
web-term-organiser = باستضافة { $name }
web-term-chat-seats = الدردشة للاعبين
web-term-chat-off = بلا دردشة
web-term-private = خاصة
web-term-practice = تدريب
web-term-assisted = بمساعدة
web-term-deal =
    { $deal ->
       *[winnable] توزيعة قابلة للفوز
        [daily] توزيعة اليوم
    }
web-term-option = { $option }: { $value }
web-verdict-aborted = ملغاة
web-verdict-not-won = لم يتحقق الفوز
web-verdict-drawn = تعادل
web-verdict-yours =
    { $tense ->
       *[present]
            { $count ->
                [one] لقد فزت
               *[other] لقد تقاسمت الفوز
            }
        [past]
            { $count ->
                [one] فزت
               *[other] تقاسمت الفوز
            }
    }
web-verdict-theirs =
    { $tense ->
       *[present] الفوز من نصيب { $names }
        [past] فوز { $names }
    }
web-ending-played-out = لُعبت حتى نهايتها.
web-ending-agreement = تم الاتفاق على التعادل.
web-ending-only-bots = لم يبقَ فيها إلا بوتات.
web-ending-no-deal = لم يُعثر على توزيعة قابلة للفوز.
web-ending-expired = بقيت غرفة الانتظار دون استخدام.
web-ending-deserted = غادر الجميع غرفة الانتظار.
web-ending-declined = رُفضت كل الدعوات أو سُحبت.
web-ending-judged = انتهت المهلة، فحُسمت على وضعها حينها.
web-ending-operator = أنهاها مدير الخادم.
web-ending-unknown = أنهاها الخادم.
web-ending-resignation =
    { $who ->
        [you] لقد استسلمت.
        [named] انتهت باستسلام { $names }.
       *[unknown] استسلم أحد اللاعبين.
    }
web-ending-time-out =
    { $who ->
        [you] نفد وقتك.
        [named] نفد وقت { $names }.
       *[unknown] نفد وقت أحد اللاعبين.
    }
web-ending-no-first-move =
    { $who ->
        [you] لم تلعب حركتك الأولى في الوقت المحدد.
        [named] لم تصل الحركة الأولى من { $names } في الوقت المحدد.
       *[unknown] لم يلعب أحد اللاعبين حركته الأولى في الوقت المحدد.
    }
web-ending-left =
    { $who ->
        [you] غادرت قبل انطلاق اللعب.
        [named] انتهت بمغادرة { $names } قبل انطلاق اللعب.
       *[unknown] غادر أحد اللاعبين قبل انطلاق اللعب.
    }
web-ending-by-default = خرج كل المنافسين أو استسلموا.
web-result = النتيجة
web-result-sealed = التوزيعة محجوبة ما دامت طاولات أخرى تلعبها.
web-result-rematch-shut = لا يمكن مشاهدة مباراة الإعادة.
web-result-to-rematch = إلى مباراة الإعادة
web-result-new-deal = توزيعة جديدة
web-result-rematch = مباراة إعادة
web-result-step =
    { $isUp ->
        [yes] اصعد إلى الدرجة { $step }
       *[no] جرّب الدرجة { $step }
    }
web-result-challenge = تحدٍّ جديد
web-result-daily-board = نتائج اليوم
web-result-rating = التصنيف { $rating }
web-series =
    { $draws ->
        [0] المباراة { $number } من السلسلة: { $tally }
        [one] المباراة { $number } من السلسلة: { $tally }، وتعادل واحد
        [two] المباراة { $number } من السلسلة: { $tally }، وتعادلان
        [few] المباراة { $number } من السلسلة: { $tally }، و{ $draws } تعادلات
        [many] المباراة { $number } من السلسلة: { $tally }، و{ $draws } تعادلًا
       *[other] المباراة { $number } من السلسلة: { $tally }، و{ $draws } تعادل
    }
web-series-wins = { $name } { $wins }
web-result-counts = تُحتسب في نتائج اليوم.
web-barred-not-first = خارج نتائج اليوم: لا تُحتسب إلا محاولتك الأولى.
web-barred-assisted = خارج نتائج اليوم: استخدمت تلميحًا أو تراجعًا.
web-barred-private = خارج نتائج اليوم: المباراة خاصة.
web-barred-aborted = خارج نتائج اليوم: أُلغيت المباراة.
web-barred-overlapped = خارج نتائج اليوم: بدأت محاولة أخرى قبل انتهائها.
web-barred-late = خارج نتائج اليوم: انتهت بعد انقضاء يومها.
web-row-waits-for-you = بانتظارك
web-row-unavailable = يتعذر فتحها
web-row-your-turn = دورك
web-row-lobby =
    { $joinable ->
        [yes] انضمام · ⁦{ $taken }/{ $seats }⁩
       *[no] في الانتظار · ⁦{ $taken }/{ $seats }⁩
    }
web-row-invited = المدعوون: { $names }
web-row-under-way =
    { $role ->
       *[watch] مشاهدة · الحركة { $move }
        [hosting] باستضافتك · الحركة { $move }
        [playing] جارية · الحركة { $move }
        [out] أنت خارجها · الحركة { $move }
        [replaced] بوت يلعب مكانك · الحركة { $move }
    }

## browser/table

web-table = الطاولة
web-table-pass = تمرير
web-table-draw = سحب
web-hint-pass = التمرير
web-hint-button = اختيار «{ $move }»
web-hint-picks = اختيار { $picks }
web-hint-then = { $first }، ثم { $next }
web-outside-seats =
    { $varies ->
        [yes] اللاعبون: من { $fewest } إلى { $most }
       *[no]
            { $most ->
                [1] للاعب واحد
                [two] لاعبان
                [few] { $most } لاعبين
               *[other] { $most } لاعبًا
            }
    }
web-table-cards =
    { $cards ->
        [zero] لا أوراق
        [one] ورقة واحدة
        [two] ورقتان
        [few] { $cards } أوراق
       *[other] { $cards } ورقة
    }
web-patience-stop = التوقف والفوز
web-patience-end = إنهاء اللعبة
web-patience-give-up = استسلام
web-patience-really-stop = تأكيد التوقف؟
web-patience-really-give-up = تأكيد الاستسلام؟
web-patience-can-play =
    { $winning ->
        [yes] ما زال ممكنًا لعب ورقة لرفع نتيجتك.
       *[no] ما زال ممكنًا لعب ورقة، والتوقف الآن خسارة.
    }
web-patience-can-draw =
    { $winning ->
        [yes] ما زالت هناك أوراق تسحبها لرفع نتيجتك.
       *[no] ما زالت هناك أوراق تسحبها، والتوقف الآن خسارة.
    }
web-patience-progress =
    { BOLD($cards) } من { $goal ->
        [one] ورقة واحدة
        [two] ورقتين
        [few] { $goal } أوراق
       *[other] { $goal } ورقة
    }
web-patience-stock = { BOLD("في كومة السحب:") } { $cards }
web-hint-stop = التوقف هنا
web-patience-unit =
    { $score ->
        [few] أوراق
       *[other] ورقة
    }
web-grid = الأوراق على الطاولة
web-grid-zoom-out = تصغير
web-grid-fit = عرض الطاولة كاملة
web-grid-zoom-in = تكبير
web-compass = الاتجاهات الأربعة
web-compass-left = { BOLD("يسار +1") } اللون الآخر
web-compass-above =
    { $sameSuit ->
       *[yes] { BOLD("فوق +1") } النوع نفسه
        [no] { BOLD("فوق +1") } أي نوع
    }
web-compass-below =
    { $sameSuit ->
       *[yes] { BOLD("تحت −1") } النوع نفسه
        [no] { BOLD("تحت −1") } أي نوع
    }
web-compass-right = { BOLD("يمين −1") } اللون الآخر
web-grid-beside =
    { $side ->
       *[above] فوق { $neighbour }
        [below] تحت { $neighbour }
        [left] يسار { $neighbour }
        [right] يمين { $neighbour }
    }
web-grid-card = { $card } في { $cell }
web-grid-card-badged = { $card } في { $cell }، { $meaning }
web-grid-lay = وضع الورقة { web-grid-beside }، في { $cell }
web-hint-lay-beside = وضع { $card } { web-grid-beside }
web-hint-lay-at = وضع { $card } في { $cell }
web-grid-pick =
    { $mayPass ->
        [yes] دورك. اختر ورقة، أو مرّر.
       *[no] دورك. اختر ورقة.
    }
web-grid-can-found = يمكن لهذه الورقة المصوّرة أن تبدأ أساسًا جديدًا.
web-grid-choose = اختر خانة مضاءة.
web-grid-no-fit = لا مكان لهذه الورقة. جرّبها في خانة لتعرف السبب.

## browser/terms

web-term-for-good = بصفة دائمة
web-term-until = حتى { $time }

## browser/tomb

web-tomb-tagline = سوليتير
web-tomb-blurb = ابنِ تصاعديًا من السبعات وتنازليًا من الستات، في دورة واحدة على الأوراق.
web-tomb-choose-or-turn =
    { $again ->
        [yes] اختر مكانًا مضاءً، أو ابدأ الدورة التالية.
       *[no] اختر مكانًا مضاءً، أو اكشف ورقة جديدة.
    }
web-tomb-choose = اختر مكانًا مضاءً.
web-tomb-pick = يمكن نقل الورقة ذات الإطار المتقطع.
web-tomb-turn =
    { $again ->
        [yes] اختر كومة السحب الفارغة لتبدأ الدورة التالية.
       *[no] اكشف ورقة من كومة السحب.
    }
web-tomb-stuck = لم يعد ممكنًا نقل أي ورقة.
web-tomb-hint-turn =
    { $again ->
        [yes] قلب الكومة المكشوفة لبدء الدورة التالية
       *[no] كشف ورقة من كومة السحب
    }
web-tomb-hint-move = نقل { $card } من { $from } إلى { $to }
web-tomb-the-pile =
    { $place ->
       *[tomb] الضريح
        [ne] الزاوية الشمالية الشرقية
        [se] الزاوية الجنوبية الشرقية
        [sw] الزاوية الجنوبية الغربية
        [nw] الزاوية الشمالية الغربية
        [n] الخانة الشمالية
        [e] الخانة الشرقية
        [s] الخانة الجنوبية
        [w] الخانة الغربية
        [sixes] كومة الستات
        [waste] الكومة المكشوفة
    }
web-tomb-in-stock =
    { $passes ->
        [0]
            للسحب: { $cards ->
                [one] ورقة واحدة
                [two] ورقتان
                [few] { $cards } أوراق
               *[other] { $cards } ورقة
            }
        [one] للسحب: { $cards }، وتبقى دورة
        [two] للسحب: { $cards }، وتبقى دورتان
       *[other] للسحب: { $cards }، وتبقى { $passes } دورات
    }
web-tomb-over-all = وصلت كل الأوراق إلى الأساسات.
web-tomb-over-short =
    توقف اللعب وعلى الأساسات { $score } من { $goal ->
        [one] ورقة واحدة
        [two] ورقتين
        [few] { $goal } أوراق
       *[other] { $goal } ورقة
    }.
web-tomb-pile =
    { $place ->
       *[tomb] الضريح
        [ne] الزاوية الشمالية الشرقية
        [se] الزاوية الجنوبية الشرقية
        [sw] الزاوية الجنوبية الغربية
        [nw] الزاوية الشمالية الغربية
        [n] الخانة الشمالية
        [e] الخانة الشرقية
        [s] الخانة الجنوبية
        [w] الخانة الغربية
        [sixes] الستات
        [waste] الكومة المكشوفة
    }
web-tomb-holds = { web-tomb-pile }: { $top }
web-tomb-takes = { web-tomb-pile }: { $top }، والمطلوب { $rank }
web-tomb-turn-over = كومة السحب فارغة: اقلب الكومة المكشوفة لبدء الدورة التالية
web-tomb-stock =
    كومة السحب، { $cards ->
        [one] ورقة واحدة
        [two] ورقتان
        [few] { $cards } أوراق
       *[other] { $cards } ورقة
    }: اكشف ورقة

## browser/tournament-form

web-plan-title = بطولة جديدة
web-plan-submit = إنشاء البطولة
web-plan-name = الاسم
web-plan-game = اللعبة
web-plan-seats = اللاعبون على كل طاولة
web-plan-format = النظام
web-plan-rounds = الجولات
web-plan-rounds-help = اتركه فارغًا ليُختار عدد يكفي لتحديد فائز: 6 جولات إن شارك 30 لاعبًا.
web-plan-best-of = مباريات كل مواجهة
web-plan-duplicate-help = تحصل كل الطاولات على التوزيعة نفسها، وتُقارَن نتيجتك بمن لعبوا بأوراقك نفسها.
web-plan-untimed = من دون ساعة أو مهلة للجولة، يكفي غياب لاعب واحد لتعطيل الجولة.
web-plan-more = موعد البدء والمهل والتصنيف
web-plan-start = موعد البدء
web-plan-start-help = اتركه فارغًا لتبدأ بضغطة زر.
web-plan-length = المدة
web-plan-limit = مهلة الجولة
web-plan-limit-help = المباريات التي تتجاوزها تُحسم على وضعها حينها.
web-plan-break = الاستراحة بين المباريات
web-plan-rated-help = تؤثر المباريات في التصنيف، ولا تشارك البوتات.
web-plan-unit = { $field }: الوحدة
web-plan-units =
    { $unit ->
        [seconds] ثوانٍ
       *[minutes] دقائق
        [hours] ساعات
        [days] أيام
    }

## browser/tournament-list

web-events-title = البطولات
web-events-lead = ينضم اللاعبون برابط، ويتولى الخادم تحديد اللقاءات وحساب النقاط.
web-events-new = تنظيم بطولة
web-events-mine = بطولاتك
web-events-waiting = مفتوحة للمشاركة
web-events-playing = جارية
web-events-finished = منتهية
web-events-none = لا بطولات الآن.
web-events-older = عرض الأقدم
web-events-players =
    { $count ->
        [one] لاعب واحد
        [two] لاعبان
        [few] { $count } لاعبين
        [many] { $count } لاعبًا
       *[other] { $count } لاعب
    }
web-events-state =
    { $status ->
        [waiting] لم تبدأ
        [playing] جارية
       *[other] منتهية
    }
web-events-round = الجولة { $round }
web-events-round-of = الجولة { $round } من { $rounds }
web-format =
    { $format ->
        [swiss] سويسري
        [race] سباق
        [round_robin] دوري
        [knockout] خروج المغلوب
        [arena] حلبة
       *[other] بطولة
    }
web-format-how =
    { $format ->
        [swiss] يلعب الجميع كل الجولات، ضد من يقاربونهم في النقاط.
        [race] يلعب الجميع التوزيعة نفسها في كل جولة.
        [round_robin] يواجه كل لاعب جميع اللاعبين.
        [knockout] من يخسر مواجهة يخرج.
        [arena] العب أكبر عدد من المباريات حتى ينتهي الوقت.
       *[other] يحدد الخادم اللقاءات.
    }
web-events-rounds =
    { $rounds ->
        [one] جولة واحدة
        [two] جولتان
        [few] { $rounds } جولات
       *[other] { $rounds } جولة
    }
web-events-best-of = الأفضل من { $count }
web-events-seats =
    طاولات من { $seats ->
        [one] مقعد واحد
        [two] مقعدين
        [few] { $seats } مقاعد
        [many] { $seats } مقعدًا
       *[other] { $seats } مقعد
    }
web-events-duplicate = توزيعات موحّدة
web-events-limit = { $time } للجولة
web-span-seconds = { $count } ث
web-span-minutes = { $count } د
web-span-hours = { $count } س
web-span-days =
    { $count ->
        [one] يوم واحد
        [two] يومان
        [few] { $count } أيام
        [many] { $count } يومًا
       *[other] { $count } يوم
    }

## browser/tournament

web-event-not-shown = يتعذر عرض هذه البطولة
web-event-maybe-closed = لا تُعرض بطولة النادي المغلق إلا لأعضائه.
web-event-organiser = من تنظيم { $name }
web-event-invite = دعوة لاعبين
web-event-members-only = المشاركة لأعضاء { $club } فقط.
web-event-back = العودة إلى البطولة
web-event-to-standings = إلى البطولة
web-event-over = انتهت البطولة.
web-event-waiting = بانتظار البدء
web-event-paused = متوقفة مؤقتًا
web-event-ending =
    { $ending ->
        [no_pairing] انتهت: لم يبقَ لاعبون لإقامة لقاء
        [stopped] أُنهيت مبكرًا
        [cancelled] أُلغيت
       *[other] انتهت
    }
web-event-stage =
    { $left ->
        [0] النهائي
        [1] نصف النهائي
        [2] ربع النهائي
       *[other] الجولة { $round }
    }
web-event-tables =
    { $count ->
        [0] لا لعب على أي طاولة
        [one] اللعب جارٍ على طاولة واحدة
        [two] اللعب جارٍ على طاولتين
        [few] اللعب جارٍ على { $count } طاولات
       *[other] اللعب جارٍ على { $count } طاولة
    }
web-event-starts-in = تبدأ بعد { $time }
web-event-next-in = المباريات التالية بعد { $time }
web-event-ends-in = المتبقي { $time }
web-event-own = مشاركتك
web-event-not-in = لست من اللاعبين المشاركين.
web-event-enter = شارك
web-event-enter-club = انضم إلى النادي وشارك
web-event-closed = فات أوان المشاركة.
web-event-in = تم تسجيل مشاركتك. أبقِ هذه الصفحة مفتوحة لتنقلك إلى طاولتك.
web-event-bye = لديك إعفاء من هذه الجولة. أبقِ هذه الصفحة مفتوحة لمباراتك التالية.
web-event-at-table = مباراتك جارية.
web-event-to-table = الانتقال إلى طاولتك
web-event-missed = تغيّبت عن مباراة، فلا تُحدَّد لك لقاءات الآن.
web-event-withdrawn = لقد انسحبت.
web-event-removed = استبعدك منظّم.
web-event-out = خرجت من البطولة.
web-event-return = العودة إلى اللعب
web-event-withdraw = انسحاب
web-event-really-withdraw = تأكيد الانسحاب؟
web-event-withdraw-loses = ستخسر مواجهتك عند حلول موعد مباراتها التالية.
web-event-own-place = مركزك: { $rank } من { $count }
web-run-title = المنظّم
web-run-start = بدء
web-run-pause = إيقاف مؤقت
web-run-resume = استئناف
web-run-paused = تستمر المباريات، لكن لا تُحدَّد لقاءات جديدة.
web-run-end = إنهاء مبكر
web-run-cancel = إلغاء البطولة
web-run-really-end = تأكيد الإنهاء؟
web-run-end-warning = تُحسم المباريات غير المنتهية على وضعها الحالي. لا يمكن إعادة فتح البطولة.
web-run-cancel-warning = لا يمكن إعادة فتح البطولة.
web-run-screen = شاشة العرض
web-run-bots = إضافة بوتات
web-run-bots-count = العدد
web-run-bots-help = اتركه فارغًا لإكمال الطاولة الأخيرة.
web-run-help = اختر اسمًا لاستبعاد صاحبه. وصحّح النتائج من قسم «{ web-event-pairings }».
web-run-remove = استبعاد من البطولة
web-run-really-remove = تأكيد الاستبعاد؟
web-run-let-back = السماح بالعودة
web-run-let-back-named = السماح بعودة { $name }
web-run-let-back-done = بإمكان { $name } المشاركة مجددًا.
web-run-removed = المستبعَدون
web-run-correct = تصحيح
web-run-correct-named = تصحيح نتيجة { $names }
web-run-correct-title = تصحيح نتيجة
web-run-correct-save = حفظ النتيجة
web-run-correct-ends = ما زالت هذه المباراة جارية، والحفظ يُنهيها.
web-run-correct-help = يبقى سجل المباراة والتصنيفات دون تغيير.
web-run-result = النتيجة
web-run-wins = فوز { $name }
web-run-draw = تعادل
web-run-both-lose = خسارة الطرفين
web-run-points = نقاط { $name }، من 0 إلى 1
web-event-show = عرض
web-event-players = اللاعبون
web-event-standings = الترتيب
web-event-nobody = لا مشاركين بعد.
web-event-place = المركز
web-event-player = اللاعب
web-event-points = النقاط
web-event-profile = الملف الشخصي
web-event-podium = منصة التتويج
web-event-podium-more =
    { $count ->
        [one] ولاعب آخر
        [two] ولاعبان آخران
       *[other] و{ $count } آخرون
    }
web-event-own-points =
    { $points ->
        [one] نقطة واحدة
        [two] نقطتان
        [few] { $points } نقاط
       *[other] { $points } نقطة
    }
web-entrant-state =
    { $state ->
        [withdrawn] منسحب
        [paused] متوقف
        [removed] مستبعَد
       *[other] خارج البطولة
    }
web-tiebreak =
    { $tiebreak ->
        [buchholz] بوخهولز
        [sonneborn_berger] سونبورن–بيرغر
        [wins] الانتصارات
        [score] النتيجة
       *[other] كسر التعادل
    }
web-tiebreak-short =
    { $tiebreak ->
        [buchholz] Bh
        [sonneborn_berger] SB
       *[other] { web-tiebreak }
    }
web-tiebreak-how =
    { $tiebreak ->
        [buchholz] { BOLD("Bh") }، بوخهولز: مجموع نقاط منافسيك. وفي الطاولة الأكبر يُحتسب متوسط نقاطهم.
        [sonneborn_berger] { BOLD("SB") }، سونبورن–بيرغر: المجموع نفسه، مع ضرب نقاط كل منافس في ما نلته من تلك المباراة.
        [wins] { BOLD("الانتصارات") }: المباريات التي فزت بها.
        [score] { BOLD("النتيجة") }: مجموع نتائجك في اللعبة.
       *[other] معيار لكسر التعادل لا تعرفه هذه الصفحة.
    }
web-event-pairings = اللقاءات
web-event-round = الجولة
web-event-bracket = شجرة البطولة
web-event-from-round = بدءًا من
web-event-undecided = لم يُحدَّد بعد
web-event-through = تأهُّل
web-pairing-bye = إعفاء
web-pairing-playing = جارية
web-pairing-sealed = بانتظار الطاولات الأخرى
web-pairing-watch = مشاهدة
web-pairing-play = العب
web-pairing-replay = إعادة العرض
web-pairing-link = { $action }: { $names }
web-pairing-note =
    { $note ->
        [no_show] غياب
        [judged] حُسمت على وضعها
        [void] أُلغيت واحتُسبت تعادلًا
        [corrected] مصحَّحة
       *[other] نتيجة غير معتادة
    }
web-event-about = نظام البطولة
web-scoring-duel = الفوز أو الإعفاء بنقطة، والتعادل بنصف نقطة.
web-scoring-places = نقاطك هي نسبة من تفوقت عليهم على طاولتك: 1 للمركز الأول، و0 للأخير.
web-scoring-duplicate = لكل طاولات الجولة التوزيعة نفسها. نقاطك هي نسبة من تفوقت عليهم ممن لعبوا بأوراقك نفسها، من 0 إلى 1. تُعرض التوزيعات والنقاط حين تنتهي آخر طاولة.
web-scoring-race = نقاطك هي نسبة من تفوقت عليهم من المشاركين، من 0 إلى 1: بالفوز أولًا، ثم بمدى تقدمك، وبين الفائزين بالسرعة. تُعرض التوزيعات والنقاط حين ينتهي آخر لاعب.
web-scoring-deals = يحصل الجميع على التوزيعات نفسها بالترتيب نفسه، وكل فوز بنقطة.
web-scoring-ties = إن تعادلت المواجهة أُضيفت إليها مباراتان على الأكثر، ثم يتأهل الأعلى في الترتيب الأولي.
web-scoring-no-show = إن تغيّبت عن مباراة خسرتها، ولا تُحدَّد لك لقاءات حتى تعود.
web-scoring-tiebreaks = عند تساوي النقاط يُحتكم إلى ما يلي، بالترتيب:
web-event-export = تصدير { $kind }
web-event-on-screen = عرض على شاشة كبيرة
web-screen-join = امسح الرمز للانضمام
web-screen-follow = امسح الرمز للمتابعة
web-screen-full = ملء الشاشة
web-screen-hold = تثبيت هذه الصفحة

## browser/ui

web-loading = جارٍ التحميل…
web-try-again = إعادة المحاولة
web-back-to-games = العودة إلى الألعاب
web-part-not-loaded = تعذر تحميل هذا الجزء.
web-part-reload = إعادة التحميل
web-copied = تم النسخ.
web-copy-by-hand = انسخ هذا: { $text }
web-qr-code = رمز QR لرابط الدعوة
web-bot-levels = البوتات
web-game-tabs = الألعاب
web-bot-level =
    { $level ->
        [easy] سهل
       *[normal] متوسط
        [hard] صعب
    }
web-ladder-step =
    { $standing ->
        [suggested] الدرجة { BOLD($step) } · مقترحة
        [beaten] الدرجة { BOLD($step) } · اجتزتها
       *[untried] الدرجة { BOLD($step) }
    }
web-ladder-spoken =
    { $standing ->
        [suggested] الدرجة { $step } من { $steps }، { web-bot-level }، مقترحة
        [beaten] الدرجة { $step } من { $steps }، { web-bot-level }، اجتزتها
       *[untried] الدرجة { $step } من { $steps }، { web-bot-level }
    }
web-game-tab =
    { $game ->
       *[combat] معركة { $long }
        [fantan] فانتان { $long }
        [baseball] بيسبول { $long }
        [cornerstones] أحجار الزاوية
        [tomb] ضريح { $long }
    }
    .long =
        { $game ->
           *[combat] الماس
            [fantan] المتفرّعة
            [baseball] الماس
            [tomb] نابليون
        }
web-password-field-help = 8 أحرف على الأقل.
web-password-field-show = إظهارها
web-password-field-again = أعد كتابتها
web-password-fields-differ = كلمتا المرور غير متطابقتين.
web-name-guest = ضيف
web-name-program = بوت
web-name-seat = المقعد { $seat }
web-name-bot =
    { $level ->
        [easy] بوت سهل
       *[normal] بوت متوسط
        [hard] بوت صعب
    }
web-name-bot-numbered = { web-name-bot } { $number }
web-name-step = الدرجة { $step }
web-name-stand-in = بوت بدل { $name }
web-seat-mark =
    { $seat ->
        [1] المقعد 1، معيّن
        [2] المقعد 2، حلقة
        [3] المقعد 3، مثلث
        [4] المقعد 4، تقاطع
        [5] المقعد 5، هلال
        [6] المقعد 6، مربع
        [7] المقعد 7، نجمة
        [8] المقعد 8، خطوط
       *[other] المقعد { $seat }
    }
web-clock-none = بلا ساعة
web-clock-days =
    { $days ->
        [one] يوم واحد
        [two] يومان
        [few] { $days } أيام
        [many] { $days } يومًا
       *[other] { $days } يوم
    } لكل حركة
web-clock-minutes =
    { $increment ->
        [0] { $minutes } د
       *[other] { $minutes } د + { $increment } ث
    }
web-clock-seconds =
    { $increment ->
        [0] { $seconds } ث
       *[other] { $seconds } ث + { $increment } ث
    }
web-days-and-hours = { $days } ي { $hours } س

## previews

preview-name = Lozenge
preview-site = خمس ألعاب ماسية، ضد الأصدقاء أو البوتات، دون تسجيل.
preview-no-script = يحتاج Lozenge إلى JavaScript. ومن دونه يمكنك اللعب ببرنامج الطرفية lozenge.
preview-match = ‏{ $game }: { $players }
preview-bots =
    { $count ->
        [one] بوت واحد
        [two] بوتان
        [few] { $count } بوتات
       *[other] { $count } بوت
    }
preview-match-state =
    { $status ->
        [waiting]
            طاولة من { $seats ->
                [one] مقعد واحد
                [two] مقعدين
                [few] { $seats } مقاعد
                [many] { $seats } مقعدًا
               *[other] { $seats } مقعد
            } بانتظار اللاعبين.
        [playing] المباراة جارية. تعال وشاهد.
        [finished] انتهت المباراة. أعد مشاهدتها حركة بحركة.
       *[aborted] أُلغيت المباراة.
    }
preview-tournament =
    ‏{ $game } · { $format } · { $count ->
        [one] لاعب واحد
        [two] لاعبان
        [few] { $count } لاعبين
        [many] { $count } لاعبًا
       *[other] { $count } لاعب
    } · { $state }
preview-format =
    { $format ->
        [swiss] سويسري
        [race] سباق
        [round_robin] دوري
        [knockout] خروج المغلوب
        [arena] حلبة
       *[other] بطولة
    }
preview-tournament-state =
    { $status ->
        [waiting] مفتوحة للمشاركة
        [playing] جارية
       *[finished] منتهية
    }

## browser/languages

web-language = اللغة
web-language-automatic = تلقائي ({ $language })
web-language-model-made = الترجمات من إعداد نموذج ذكاء اصطناعي، وقد تحوي أخطاء.
web-language-not-loaded = تعذر تحميل هذه اللغة. أعد تحميل الصفحة.

## browser/options

web-option-name =
    { $name ->
        [board] الرقعة
        [max_turns] حدّ الأدوار
        [race] السباق
        [deck] المجموعة
        [jokers] الجوكر
        [columns] الأعمدة
        [branches] الفروع
        [diamond_force] إجبار الماس
        [target] مجموع الفوز
        [innings] الأشواط
        [league] ضربات الدوري
        [passes] الدورات
        [goal] الهدف
       *[other] { $written }
    }
web-option-value =
    { $value ->
        [diamond] الماس
        [classic] الكلاسيكية
        [standard] القياسية
        [royal-ace] الآس الملكي
        [zodiac] الأبراج
        [suit] نوع واحد
        [any] أي نوع
        [free] حرّة
        [spine] العمود الأوسط
       *[other] { $written }
    }

## browser/outage

web-outage =
    { $cause ->
        [offline] لا اتصال لديك بالإنترنت.
       *[server] الخادم لا يستجيب.
    }
