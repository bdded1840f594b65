//! A screen as data: rows of text and controls, with what each control does.

use std::sync::Arc;

use bevy::prelude::*;

use crate::rules::Level;
use crate::screens::flow::navigation;
use crate::view::Picture;

pub type Action = Arc<dyn Fn(&mut World) + Send + Sync>;
pub type Adjustment = Arc<dyn Fn(&mut World, i32) + Send + Sync>;

#[derive(Clone, Copy, PartialEq)]
pub enum Frame {
    /// Under the logo, with the heading left out.
    Title,
    /// This many units wide, over a dimmed board.
    Panel(f32),
    /// A panel that leaves the board bright, and stays clear of one cell of it.
    Card(Option<crate::rules::Cell>),
    /// Under the board.
    Bar,
}

pub struct Page {
    pub heading: String,
    pub frame: Frame,
    /// These scroll if the window is too small for them.
    pub rows: Vec<Row>,
    /// Always in view.
    pub footer: Vec<Control>,
    /// Counted through the rows and then the footer.
    pub first_focus: usize,
    pub on_back: fn(&mut World),
    pub on_pause: Option<fn(&mut World)>,
    pub on_restart: Option<fn(&mut World)>,
}

impl Page {
    pub fn new(heading: impl Into<String>, frame: Frame, rows: Vec<Row>) -> Self {
        let (heading, footer) = (heading.into(), Vec::new());
        Self {
            heading,
            frame,
            rows,
            footer,
            first_focus: 0,
            on_back: navigation::back,
            on_pause: None,
            on_restart: None,
        }
    }

    /// A panel with a Back button, and `others` beside that.
    pub fn panel(
        heading: &str,
        width: f32,
        rows: Vec<Row>,
        others: impl IntoIterator<Item = Control>,
    ) -> Self {
        let footer = [Control::button("Back", navigation::back)]
            .into_iter()
            .chain(others)
            .collect();
        Self {
            footer,
            ..Self::new(heading, Frame::Panel(width), rows)
        }
    }

    pub fn control_rows(&self) -> impl Iterator<Item = &[Control]> {
        let rows = self.rows.iter().filter_map(|row| {
            if let Row::Controls(row) = row {
                Some(&row[..])
            } else {
                None
            }
        });
        rows.chain([&self.footer[..]]).filter(|row| !row.is_empty())
    }

    pub fn controls(&self) -> impl Iterator<Item = &Control> {
        self.control_rows().flatten()
    }

    /// All its text but that of the controls.
    pub fn words(&self) -> impl Iterator<Item = &str> {
        [self.heading.as_str()]
            .into_iter()
            .chain(self.rows.iter().filter_map(|row| match row {
                Row::Note(text) | Row::Feature(_, text) | Row::Legend(_, text) => {
                    Some(text.as_str())
                }
                Row::Controls(_) => None,
            }))
    }
}

pub enum Row {
    Note(String),
    /// Large text after an icon.
    Feature(Picture, String),
    /// A paragraph beside an icon.
    Legend(Picture, String),
    Controls(Vec<Control>),
}

impl From<Control> for Row {
    fn from(control: Control) -> Self {
        Self::Controls(vec![control])
    }
}

pub struct Control {
    pub label: String,
    /// Shown and spoken while it has the focus.
    pub help: String,
    pub look: Look,
    pub activate: Action,
    /// Left and right go here instead of moving the focus.
    pub adjust: Option<Adjustment>,
}

pub enum Look {
    Button,
    Primary,
    /// A button with its label small above a value.
    Tile(String),
    /// A line of a table, with columns after the label.
    Entry(Vec<String>),
    Stepper(String),
    Switch(bool),
    /// Both work in fractions of the whole. It is read every frame.
    Slider {
        read: fn(&World) -> f32,
        write: fn(&mut World, f32),
    },
    Level {
        level: Arc<Level>,
        is_won: bool,
    },
}

impl Control {
    pub fn new(
        label: impl Into<String>,
        look: Look,
        action: impl Fn(&mut World) + Send + Sync + 'static,
    ) -> Self {
        Self {
            label: label.into(),
            help: String::new(),
            look,
            activate: Arc::new(action),
            adjust: None,
        }
    }

    pub fn button(
        label: impl Into<String>,
        action: impl Fn(&mut World) + Send + Sync + 'static,
    ) -> Self {
        Self::new(label, Look::Button, action)
    }

    /// Activating it adjusts it upward.
    pub fn adjustable(
        label: impl Into<String>,
        look: Look,
        adjust: impl Fn(&mut World, i32) + Send + Sync + 'static,
    ) -> Self {
        let adjust: Adjustment = Arc::new(adjust);
        let upward = adjust.clone();
        Self {
            adjust: Some(adjust),
            ..Self::new(label, look, move |world| upward(world, 1))
        }
    }

    /// A stepper that goes round `choices`, each a value and its name.
    pub fn choice<T: Clone + PartialEq + Send + Sync + 'static>(
        label: impl Into<String>,
        choices: Vec<(T, String)>,
        current: &T,
        choose: impl Fn(&mut World, T) + Send + Sync + 'static,
    ) -> Self {
        let place = choices
            .iter()
            .position(|(value, _)| value == current)
            .unwrap_or(0);
        Self::adjustable(
            label,
            Look::Stepper(choices[place].1.clone()),
            move |world, by| {
                let next = (place as i32 + by).rem_euclid(choices.len() as i32);
                choose(world, choices[next as usize].0.clone());
            },
        )
    }

    /// A stepper as a button that can share a row, and only steps forward.
    pub fn into_tile(self) -> Self {
        match self.look {
            Look::Stepper(value) => Self {
                look: Look::Tile(value),
                adjust: None,
                ..self
            },
            _ => self,
        }
    }

    pub fn help(self, help: impl Into<String>) -> Self {
        Self {
            help: help.into(),
            ..self
        }
    }

    /// The label with its value, as a screen reader should say it.
    pub fn spoken(&self) -> String {
        let value = match &self.look {
            Look::Tile(value) | Look::Stepper(value) => value.clone(),
            Look::Entry(columns) => columns.join(", "),
            Look::Switch(on) => if *on { "on" } else { "off" }.into(),
            Look::Level { is_won: true, .. } => "won".into(),
            _ => String::new(),
        };
        [self.label.as_str(), &value]
            .iter()
            .filter(|part| !part.is_empty())
            .copied()
            .collect::<Vec<_>>()
            .join(": ")
    }
}
