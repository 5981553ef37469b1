//! Combat with another version 2 than ours, in which a peg may not step while one can hop.

use lozenge_rules::combat::{
    Combat, CombatEvent, CombatOptions, CombatSetup, CombatView, Move, Played, Refusal,
};
use lozenge_rules::{Description, Game, Rulebook, Seat, StartError, Viewer};

pub fn rulebook() -> Rulebook {
    Rulebook::new::<Revised>(Revised::describe()).unwrap()
}

#[derive(Clone, Debug)]
struct Revised {
    rules: u32,
    game: Combat,
}

impl Game for Revised {
    type Options = CombatOptions;
    type Setup = CombatSetup;
    type Move = Move;
    type Refusal = Refusal;
    type Played = Played;
    type View = CombatView;
    type Event = CombatEvent;

    fn describe() -> Description {
        let mut description = Combat::describe();
        description.rules = 2;
        description
    }

    fn start(
        seats: u8,
        options: CombatOptions,
        seed: &str,
        setup: Option<CombatSetup>,
    ) -> Result<Self, StartError> {
        Self::start_under(1, seats, options, seed, setup)
    }

    fn start_under(
        rules: u32,
        seats: u8,
        options: CombatOptions,
        seed: &str,
        setup: Option<CombatSetup>,
    ) -> Result<Self, StartError> {
        Ok(Self { rules, game: Combat::start(seats, options, seed, setup)? })
    }

    fn to_move(&self) -> Option<Seat> {
        self.game.to_move()
    }

    fn legal(&self, moves: &mut Vec<Move>) {
        let mut all = Vec::new();
        self.game.legal(&mut all);
        let is_hop = |mv: &Move| matches!(mv, Move::Peg { from, to } if from.steps_to(*to) > 1);
        if self.rules == 2 && all.iter().any(is_hop) {
            all.retain(is_hop);
        }
        moves.extend(all);
    }

    fn play(&mut self, mv: Move) -> Result<Played, Refusal> {
        let mut legal = Vec::new();
        self.legal(&mut legal);
        match mv {
            Move::Peg { from, to } if !legal.contains(&mv) => Err(Refusal::NoRoute(from, to)),
            _ => self.game.play(mv),
        }
    }

    fn view(&self, viewer: Viewer) -> CombatView {
        self.game.view(viewer)
    }

    fn event(&self, played: &Played, viewer: Viewer) -> CombatEvent {
        self.game.event(played, viewer)
    }

    fn scores(&self) -> Vec<i32> {
        self.game.scores()
    }

    fn winners(&self) -> Vec<Seat> {
        self.game.winners()
    }
}
