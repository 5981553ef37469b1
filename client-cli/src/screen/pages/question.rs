//! A page that asks for a few words and acts on them, and one that asks yes or no.

use crossterm::event::KeyCode;
use ratatui::Frame;
use ratatui::layout::Rect;

use crate::catalogue::t;
use crate::screen::page::{Input, Key, Page, Session, Step};
use crate::screen::widgets::{Field, Form, List, Row, Sheet};
use crate::terminal::Look;

/// What to do with the fields, once they are filled in.
type Answer<const N: usize> = Box<dyn Fn(&[Field; N]) -> Step>;

pub(super) struct Question<const N: usize> {
    title: String,
    form: Form,
    answer: Answer<N>,
}

impl<const N: usize> Question<N> {
    pub(super) fn new(
        title: String,
        fields: [Field; N],
        answer: impl Fn(&[Field; N]) -> Step + 'static,
    ) -> Self {
        Self { form: Form::new(fields.into(), title.clone()), title, answer: Box::new(answer) }
    }

    /// With a button that is not named as the page is.
    pub(super) fn with_button(self, button: String) -> Self {
        Self { form: Form::new(self.form.fields, button), ..self }
    }
}

impl<const N: usize> Page for Question<N> {
    fn title(&self) -> String {
        self.title.clone()
    }

    fn keys(&self) -> Vec<Key> {
        self.form.keys()
    }

    fn is_typing(&self) -> bool {
        true
    }

    fn draw(&mut self, frame: &mut Frame<'_>, area: Rect, _look: Look) {
        self.form.draw(frame, area, &self.title);
    }

    fn input(&mut self, input: &Input) -> Option<Step> {
        match input {
            Input::Key(KeyCode::Esc) => Some(Step::Back),
            _ if self.form.input(input) => self.form.fields.first_chunk().map(&self.answer),
            _ => None,
        }
    }
}

/// Asks `question`, and on a yes takes the step that `yes` makes, with this page still open.
pub(super) fn confirm(
    session: &Session,
    question: String,
    yes: impl Fn(&Session) -> Step + Clone + 'static,
) -> Step {
    Step::open(List::new(t!("term-confirm-title"), session, move |_| {
        let no = Row::action(t!("term-confirm-keep"), |_| Step::Back);
        let rows = [no, Row::action(t!("term-confirm-yes"), yes.clone())];
        std::future::ready(Ok(Sheet::headed([question.clone()], rows)))
    }))
}
