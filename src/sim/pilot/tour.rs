//! Looks for a tour of a board: one round trip through every apple cell.
//!
//! The cells are the nodes of a graph, with an edge wherever a snake can step. A tour uses exactly
//! two edges of each node. So a node with only two edges left uses both, a node that has its two
//! loses the rest, and no edge may close a loop that leaves nodes out. Where those rules settle
//! nothing more, the search guesses.

use crate::sim::rules::{Board, Cell};

const FEWEST_CELLS: usize = 3;
const MOST_CELLS: usize = 1024;
/// This many guesses take a few milliseconds, so that no frame waits.
const MOST_GUESSES: u32 = 4000;

/// Returns the cells of a tour in their order, or `None` if there is none or none is found soon.
pub fn find_tour(board: &Board) -> Option<Vec<Cell>> {
    let cells = board.apple_cells();
    if !(FEWEST_CELLS..=MOST_CELLS).contains(&cells.len()) {
        return None;
    }
    let graph = StepGraph::new(board, cells);
    if is_lopsided(cells, &graph) {
        return None;
    }

    let mut first = PartialTour::new(&graph);
    first.settle(&graph, (0..cells.len()).collect()).ok()?;
    let mut pending = vec![first];
    for _ in 0..MOST_GUESSES {
        let tour = pending.pop()?;
        let Some(edge) = tour.edges.iter().position(|used| *used == EdgeUse::Open) else {
            let nodes = tour.nodes_in_order(&graph);
            return Some(nodes.into_iter().map(|node| cells[node]).collect());
        };
        for guess in [EdgeUse::Unused, EdgeUse::Used] {
            if let Ok(next) = tour.with_guess(&graph, edge, guess) {
                pending.push(next);
            }
        }
    }
    None
}

/// Where every step changes the colour of a chessboard, a tour needs as many cells of each colour.
fn is_lopsided(cells: &[Cell], graph: &StepGraph) -> bool {
    let is_dark = |cell: Cell| (cell.x + cell.y) % 2 == 1;
    let always_changes_colour = graph
        .edges
        .iter()
        .all(|&[one, other]| is_dark(cells[one]) != is_dark(cells[other]));
    let dark_cells = cells.iter().filter(|cell| is_dark(**cell)).count();
    always_changes_colour && 2 * dark_cells != cells.len()
}

/// The steps between apple cells. A node is a cell's place among the board's apple cells.
struct StepGraph {
    /// The two nodes that each edge joins.
    edges: Vec<[usize; 2]>,
    /// The edges of each node.
    edges_of: Vec<Vec<usize>>,
}

impl StepGraph {
    /// `cells` are in reading order.
    fn new(board: &Board, cells: &[Cell]) -> Self {
        let mut graph = Self {
            edges: Vec::new(),
            edges_of: vec![Vec::new(); cells.len()],
        };
        for (here, cell) in cells.iter().enumerate() {
            for exit in board.exits(*cell) {
                let node = cells.binary_search_by_key(&board.index(exit), |at| board.index(*at));
                if let Ok(there) = node
                    && there > here
                    && graph.edge_between(here, there).is_none()
                {
                    graph.add_edge(here, there);
                }
            }
        }
        graph
    }

    fn add_edge(&mut self, one: usize, other: usize) {
        let edge = self.edges.len();
        self.edges.push([one, other]);
        self.edges_of[one].push(edge);
        self.edges_of[other].push(edge);
    }

    fn edge_between(&self, one: usize, other: usize) -> Option<usize> {
        let mut edges = self.edges_of[one].iter().copied();
        edges.find(|&edge| self.edges[edge].contains(&other))
    }
}

/// Whether the tour takes an edge.
#[derive(Clone, Copy, PartialEq)]
enum EdgeUse {
    /// Nothing has been decided yet.
    Open,
    Used,
    Unused,
}

/// No tour agrees with all that has been decided.
struct Contradiction;

/// What has been decided so far. The used edges form stretches, which grow and join into the tour.
#[derive(Clone)]
struct PartialTour {
    edges: Vec<EdgeUse>,
    /// For each node at one end of a stretch, the node at the other end. Every guess copies this
    /// list, so its numbers are kept small.
    far_ends: Vec<u16>,
    /// How many more edges the tour needs.
    missing_edges: usize,
}

impl PartialTour {
    fn new(graph: &StepGraph) -> Self {
        let nodes = graph.edges_of.len();
        Self {
            edges: vec![EdgeUse::Open; graph.edges.len()],
            far_ends: (0..nodes as u16).collect(),
            missing_edges: nodes,
        }
    }

    /// Returns a copy with one more edge decided, along with all that follows from that.
    fn with_guess(
        &self,
        graph: &StepGraph,
        edge: usize,
        guess: EdgeUse,
    ) -> Result<Self, Contradiction> {
        let mut tour = self.clone();
        let mut touched = Vec::new();
        tour.decide(graph, edge, guess, &mut touched)?;
        tour.settle(graph, touched)?;
        Ok(tour)
    }

    fn count_edges(&self, graph: &StepGraph, node: usize, wanted: EdgeUse) -> usize {
        let edges = graph.edges_of[node].iter();
        edges.filter(|&&edge| self.edges[edge] == wanted).count()
    }

    /// Decides an edge that is still open, and adds its nodes to `touched` for another look.
    fn decide(
        &mut self,
        graph: &StepGraph,
        edge: usize,
        decision: EdgeUse,
        touched: &mut Vec<usize>,
    ) -> Result<(), Contradiction> {
        if self.edges[edge] != EdgeUse::Open {
            return Ok(());
        }
        self.edges[edge] = decision;
        touched.extend(graph.edges[edge]);
        if decision == EdgeUse::Used {
            self.join_stretches(graph, edge, touched)?;
        }
        Ok(())
    }

    /// Joins the stretches that end at the two nodes of a newly used edge.
    fn join_stretches(
        &mut self,
        graph: &StepGraph,
        edge: usize,
        touched: &mut Vec<usize>,
    ) -> Result<(), Contradiction> {
        self.missing_edges = self.missing_edges.checked_sub(1).ok_or(Contradiction)?;
        let [one, other] = graph.edges[edge];
        let start = usize::from(self.far_ends[one]);
        let end = usize::from(self.far_ends[other]);
        let forks = self.count_edges(graph, one, EdgeUse::Used) > 2
            || self.count_edges(graph, other, EdgeUse::Used) > 2;
        let closes_too_soon = start == other && self.missing_edges > 0;
        if forks || closes_too_soon {
            return Err(Contradiction);
        }

        self.far_ends[start] = end as u16;
        self.far_ends[end] = start as u16;
        // Only the tour's last edge may join the two ends of a stretch.
        if self.missing_edges > 1
            && let Some(shortcut) = graph.edge_between(start, end)
        {
            self.decide(graph, shortcut, EdgeUse::Unused, touched)?;
        }
        Ok(())
    }

    /// Decides every edge that has no choice left, starting from the nodes in `touched`.
    fn settle(&mut self, graph: &StepGraph, mut touched: Vec<usize>) -> Result<(), Contradiction> {
        while let Some(node) = touched.pop() {
            let used = self.count_edges(graph, node, EdgeUse::Used);
            let open = self.count_edges(graph, node, EdgeUse::Open);
            if used + open < 2 {
                return Err(Contradiction);
            }
            // One edge at a time is enough, because each decision touches this node again.
            let mut edges = graph.edges_of[node].iter().copied();
            let Some(edge) = edges.find(|&edge| self.edges[edge] == EdgeUse::Open) else {
                continue;
            };
            if used == 2 {
                self.decide(graph, edge, EdgeUse::Unused, &mut touched)?;
            } else if used + open == 2 {
                self.decide(graph, edge, EdgeUse::Used, &mut touched)?;
            }
        }
        Ok(())
    }

    /// Walks a finished tour from node 0.
    fn nodes_in_order(&self, graph: &StepGraph) -> Vec<usize> {
        let mut nodes = vec![0];
        let mut previous = 0;
        let mut here = 0;
        while nodes.len() < graph.edges_of.len()
            && let Some(next) = self.next_node(graph, previous, here)
        {
            nodes.push(next);
            previous = here;
            here = next;
        }
        nodes
    }

    fn next_node(&self, graph: &StepGraph, previous: usize, here: usize) -> Option<usize> {
        for &edge in &graph.edges_of[here] {
            let [one, other] = graph.edges[edge];
            let next = if one == here { other } else { one };
            if self.edges[edge] == EdgeUse::Used && next != previous {
                return Some(next);
            }
        }
        None
    }
}
