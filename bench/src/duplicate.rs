//! How many deals it takes to find the one stronger player of a field, with and without duplicate deals.
//!
//! Bots play each deal many times over. Evenings are then drawn from those games, with the seats dealt
//! at random each round, and the tournament's own director scores them.

use anyhow::Context;
use lozenge_bots::{Budget, Level};
use lozenge_director::{Charter, Director, Entry, Logged, Seating};
use lozenge_protocol::{Format, MatchId, PlayerId, Time, TournamentId, TournamentSettings};
use lozenge_referee::{Showing, Verdict, margins};
use lozenge_rules::{GameId, Options, Position, Seat, Start};
use rand::rngs::Xoshiro256PlusPlus as Luck;
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};
use uuid::Uuid;

const ROUNDS: usize = 200;

#[derive(Debug, clap::Args)]
pub struct Arguments {
    /// The deals that bots play, for each row
    #[arg(long, default_value_t = 1000)]
    deals: u32,
    /// The evenings that are drawn from them
    #[arg(long, default_value_t = 1000)]
    evenings: u32,
}

struct Field {
    game: GameId,
    seats: u8,
    options: Options,
    tables: usize,
    /// The one player's level, and that of all the others.
    levels: (Level, Level),
}

/// The games on one deal: with the stronger player in each seat, and at the other tables.
struct Deal {
    stronger: Vec<Verdict>,
    others: Vec<Verdict>,
}

pub fn run(arguments: &Arguments) -> anyhow::Result<()> {
    let (none, levels) = (Options::default, (Level::Normal, Level::Easy));
    let field = |game, seats, options, tables| Field { game, seats, options, tables, levels };
    println!(
        "| game | players | first after 5 deals, plain | duplicate | deals to be first 9 times in 10, plain | duplicate |"
    );
    println!("|---|--:|--:|--:|--:|--:|");
    for field in [
        field(GameId::Fantan, 4, none(), 4),
        field(GameId::Baseball, 2, none().with("innings", 1), 8),
        field(GameId::Baseball, 2, none().with("innings", 3), 8),
        field(GameId::Cornerstones, 1, none(), 16),
        field(GameId::Tomb, 1, none(), 16),
    ] {
        let mut luck = Luck::seed_from_u64(1);
        let deals = (0..arguments.deals).map(|deal| field.play_deal(deal, &mut luck));
        let deals = deals.collect::<anyhow::Result<Vec<_>>>()?;
        let mut firsts = [[0; ROUNDS]; 2];
        for _ in 0..arguments.evenings {
            for (duplicate, firsts) in [false, true].into_iter().zip(&mut firsts) {
                let leads = field.evening(&deals, duplicate, &mut luck)?;
                firsts.iter_mut().zip(leads).for_each(|(count, leads)| *count += u32::from(leads));
            }
        }
        let [soon_plain, soon] = firsts.map(|it| 100 * it[4] / arguments.evenings);
        let [plain, duplicate] = firsts.map(|it| {
            let needed = it.iter().position(|count| 10 * count >= 9 * arguments.evenings);
            needed.map_or(format!("over {ROUNDS}"), |round| (round + 1).to_string())
        });
        let options = String::from_iter(
            field.options.iter().map(|(name, value)| format!(", {name}={value}")),
        );
        let (game, players) = (field.game, field.tables * usize::from(field.seats));
        println!(
            "| {game}{options} | {players} | {soon_plain}% | {soon}% | {plain} | {duplicate} |"
        );
    }
    Ok(())
}

impl Field {
    fn play_deal(&self, deal: u32, luck: &mut Luck) -> anyhow::Result<Deal> {
        let seed = format!("duplicate {deal}");
        let start = Position::start(&Start::new(self.game, self.seats, &self.options, &seed))?;
        let mut play = |stronger: Option<Seat>| self.play(start.clone(), stronger, luck);
        let stronger =
            Seat::all(self.seats).map(|seat| play(Some(seat))).collect::<Result<_, _>>()?;
        Ok(Deal {
            stronger,
            others: (1..self.tables).map(|_| play(None)).collect::<Result<_, _>>()?,
        })
    }

    fn play(
        &self,
        mut position: Position,
        stronger: Option<Seat>,
        luck: &mut Luck,
    ) -> anyhow::Result<Verdict> {
        while let Some(seat) = position.to_move() {
            let level = if Some(seat) == stronger { self.levels.0 } else { self.levels.1 };
            let (view, legal) = (position.view(Some(seat).into()), position.legal());
            let mv = lozenge_bots::choose(&view, &legal, level, Budget::steps(1000), luck.random());
            position.play(mv.context("a bot found no move")?.as_str())?;
        }
        let (winners, margins) =
            (position.winners().unwrap_or_default(), margins(&position.standing()));
        let seats = Seat::all(self.seats).zip(position.ranks()).zip(margins);
        let seats = seats.map(|((seat, rank), margin)| Showing {
            rank,
            won: winners.contains(&seat),
            margin,
            ..Showing::default()
        });
        Ok(Verdict { judged: false, seats: seats.collect() })
    }

    /// After each round, whether the stronger player has more points than anyone else. Without
    /// `duplicate`, each table has a deal of its own.
    fn evening(
        &self,
        deals: &[Deal],
        duplicate: bool,
        luck: &mut Luck,
    ) -> anyhow::Result<Vec<bool>> {
        let (seats, id) =
            (usize::from(self.seats), |it: usize| PlayerId(Uuid::from_u128(it as u128)));
        let mut order = Vec::from_iter(0..seats * self.tables);
        let mut log = Vec::from_iter(order.iter().map(|&it| Entry::Joined { player: id(it) }));
        let mut seated = Vec::new();
        for round in 0..ROUNDS {
            order.shuffle(luck);
            let (shared, mut others) = (deals.choose(luck), 0..);
            let (mut tables, mut verdicts) = (Vec::new(), Vec::new());
            for table in order.chunks(seats) {
                let deal =
                    if duplicate { shared } else { deals.choose(luck) }.context("no deals")?;
                let verdict = match table.iter().position(|&player| player == 0) {
                    Some(seat) => &deal.stronger[seat],
                    None => &deal.others[others.next().unwrap_or_default()],
                };
                verdicts.push((seated.len(), verdict.clone()));
                let players = table.iter().map(|&it| id(it)).collect();
                tables.push(Seating {
                    round: round as u32 + 1,
                    tie: None,
                    players,
                    match_id: Some(MatchId(Uuid::nil())),
                });
                seated.push(table.to_vec());
            }
            log.extend([
                Entry::Paired { tables, deals: Vec::new() },
                Entry::Opened,
                Entry::Ended { verdicts },
                Entry::Unsealed,
            ]);
        }
        let mut director = Director::new(self.charter(duplicate)?);
        for entry in log {
            director.apply(Logged { seq: director.seq().next(), at: Time::UNIX_EPOCH, entry })?;
        }
        let (mut totals, tables) =
            (vec![0; order.len()], Vec::from_iter(seated.into_iter().zip(director.points())));
        let leads = tables.chunks(self.tables).map(|round| {
            for (players, points) in round {
                players
                    .iter()
                    .zip(points.iter().flatten())
                    .for_each(|(&it, won)| totals[it] += won);
            }
            totals[1..].iter().all(|&other| other < totals[0])
        });
        Ok(leads.collect())
    }

    fn charter(&self, duplicate: bool) -> anyhow::Result<Charter> {
        let settings = TournamentSettings {
            preset: None,
            game: self.game,
            rules: 1,
            seats: self.seats,
            options: self.options.clone(),
            clock: None,
            rated: false,
            format: Format::Swiss,
            duplicate,
            rounds: None,
            best_of: 1,
            limit_seconds: None,
            break_seconds: 0,
            starts_at: None,
        };
        Ok(Charter {
            id: TournamentId(Uuid::nil()),
            code: "000000".parse()?,
            name: String::new(),
            organiser: PlayerId(Uuid::nil()),
            club: None,
            game: self.game.rulebook(),
            settings,
            created_at: Time::UNIX_EPOCH,
        })
    }
}
