//! A patience from outside: Napoleon's Tomb under another id.

use lozenge_rules::table::Table;
use lozenge_rules::tomb::{Move, Options, Refusal, Tomb, TombEvent, TombPlay, TombView};
use lozenge_rules::{Description, Game, Seat, StartError, Viewer, cards};

#[derive(Clone, Debug)]
pub struct TombTable(Tomb);

impl Game for TombTable {
    type Options = Options;
    type Setup = cards::Setup;
    type Move = Move;
    type Refusal = Refusal;
    type Played = TombPlay;
    type View = TombView;
    type Event = TombEvent;

    fn describe() -> Description {
        let mut description = Tomb::describe();
        (description.id, description.name) = ("tomb-table".into(), "Tomb on a table".into());
        description.sentences = None;
        description
    }

    fn start(
        seats: u8,
        options: Options,
        seed: &str,
        setup: Option<cards::Setup>,
    ) -> Result<Self, StartError> {
        Tomb::start(seats, options, seed, setup).map(Self)
    }

    fn to_move(&self) -> Option<Seat> {
        self.0.to_move()
    }

    fn legal(&self, moves: &mut Vec<Move>) {
        self.0.legal(moves);
    }

    fn play(&mut self, mv: Move) -> Result<TombPlay, Refusal> {
        self.0.play(mv)
    }

    fn view(&self, viewer: Viewer) -> TombView {
        self.0.view(viewer)
    }

    fn event(&self, played: &TombPlay, viewer: Viewer) -> TombEvent {
        self.0.event(played, viewer)
    }

    fn scores(&self) -> Vec<i32> {
        self.0.scores()
    }

    fn winners(&self) -> Vec<Seat> {
        self.0.winners()
    }

    fn imagine(view: &TombView, seed: u64) -> Option<Self> {
        Some(Self(Tomb::imagine(view, seed)))
    }

    fn table(view: &TombView) -> Table {
        Tomb::table(view)
    }

    fn touches(mv: Move) -> Vec<String> {
        Tomb::touches(mv)
    }
}
