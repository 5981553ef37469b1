//! The players whom a log names, seated or not, and what a match is told of them.

use lozenge_protocol::{Player, PlayerId};

use crate::{Absence, Referee};

#[derive(Clone, Debug)]
pub(crate) struct Visitor {
    pub id: PlayerId,
    pub removed: bool,
    /// Whether they have been invited, and have not taken a seat since.
    pub unanswered: bool,
    pub joins: u32,
    /// Not in the log, since names change: storage supplies it.
    pub person: Option<Person>,
}

lozenge_rules::packed!(Visitor { id, removed, unanswered, joins; person });

/// What a match knows of a player, beside its log.
#[derive(Clone, Debug)]
pub struct Person {
    pub player: Player,
    pub rating: Option<i32>,
    pub rating_change: Option<i32>,
    /// Their last holiday.
    pub absence: Option<Absence>,
    pub has_orders: bool,
}

impl Referee {
    /// All whom the log names.
    pub fn visitors(&self) -> impl Iterator<Item = PlayerId> {
        self.visitors.iter().map(|visitor| visitor.id)
    }

    /// The names and ratings that it has been given.
    pub fn introduced(&self) -> Vec<Person> {
        self.visitors.iter().filter_map(|visitor| visitor.person.clone()).collect()
    }

    /// Gives a visitor a name and a rating.
    pub fn introduce(&mut self, person: Person) {
        if let Some(visitor) = self.visitors.iter_mut().find(|v| v.id == person.player.id) {
            visitor.person = Some(person);
        }
    }

    pub(crate) fn visitor(&self, player: Option<PlayerId>) -> Option<&Visitor> {
        self.visitors.iter().find(|visitor| Some(visitor.id) == player)
    }

    /// Counts one more coming of `id`.
    pub(crate) fn visit(&mut self, id: PlayerId) -> &mut Visitor {
        let known = self.visitors.iter().position(|visitor| visitor.id == id);
        let place = known.unwrap_or_else(|| {
            let (removed, unanswered, joins, person) = Default::default();
            self.visitors.push(Visitor { id, removed, unanswered, joins, person });
            self.visitors.len() - 1
        });
        self.joins += 1;
        self.visitors[place].joins += 1;
        &mut self.visitors[place]
    }
}
