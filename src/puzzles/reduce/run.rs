//! The procedure as one table: the removal at which each wall goes. Distances and paths are not
//! stored; they are searched for at the step that is being looked at.

use super::{
    Maze, PUZZLE,
    course::{Course, Probe},
    look, rule,
    steps::{self, SearchLayers},
};
use crate::{
    grid::{Arrivals, Layers, Map, NEVER, Plane, Pos, shortest_route},
    messages::{Message, reduce as words},
    puzzle::{
        Chart, Coat, Ink, Mark, MarkKind, Moment, Narration, Numbers, Run, Scene, Series, Step,
        Steps, Story,
    },
};

static REMOVED: [&Ink; 1] = [&look::REMOVED];
static SEARCH: [&Ink; 1] = [&look::SEARCH];

/// Up to this many cells, a search for the step at which a path appeared costs nothing.
const SMALL_MAP: usize = 10_000;

pub struct ReduceRun {
    pub maze: Maze,
    pub course: Course,
    stop: u32,
    /// For each wall that goes before the procedure stops, the step at which it does.
    pub removed_at: Vec<u32>,
    /// A shortest path, and the step at which it is one.
    path: (u32, Vec<u32>),
    /// The whole search from S, and its step.
    search: Option<(u32, Arrivals)>,
    removable: Plane,
}

impl ReduceRun {
    pub fn new(maze: &Maze) -> Self {
        let mut course = Course::new(maze);
        let stop = steps::stop(&mut course, maze.possible_target());
        let mut removed_at = vec![NEVER; maze.map.size().area()];
        for (step, &wall) in (1..).zip(course.walls(stop)) {
            removed_at[wall as usize] = step;
        }
        let removable = Plane::empty(maze.map.size());
        Self {
            maze: maze.clone(),
            course,
            stop,
            removed_at,
            path: (NEVER, Vec::new()),
            search: None,
            removable,
        }
    }

    /// The wall that goes at `step`, if the procedure gets that far.
    pub fn wall(&self, step: u32) -> Option<u32> {
        (1..=self.stop).contains(&step).then(|| self.course.known_walls()[step as usize - 1])
    }

    /// A shortest path after `step` removals.
    pub fn path(&mut self, step: u32) -> &[u32] {
        if self.path.0 != step {
            let mut drawn_at = step;
            if self.removed_at.len() <= SMALL_MAP {
                // Keep to one path until the distance changes, whichever way the step was reached.
                let probe = self.course.probe(step);
                drawn_at = self.course.search(probe.distance, self.course.first, probe);
            }
            let open = self.course.open_at(drawn_at);
            self.path = (step, shortest_route(open, self.maze.start, self.maze.finish));
        }
        &self.path.1
    }

    pub fn search(&mut self, step: u32) -> &Arrivals {
        self.search.take_if(|(known, _)| *known != step);
        let search =
            || (step, Layers::at(self.maze.start, self.course.open_at(step).clone()).arrivals());
        &self.search.get_or_insert_with(search).1
    }

    /// What the removal at `step` did, and the line of pseudo-code that goes with it.
    fn caption(&mut self, step: u32, lagging: bool) -> (Message, u32) {
        let distance = self.path.1.len() as u32 - 1;
        let (what, line) = match self.wall(step) {
            None => (say!(reduce::BEGIN), 0),
            Some(wall) => {
                let shortens = !lagging
                    && self.path.1.contains(&wall)
                    && self.course.probe(step - 1).distance > distance;
                let what = match (lagging, shortens) {
                    (true, _) => say!(reduce::REMOVE_LAGGING),
                    (_, true) => say!(reduce::REMOVE_SHORTENS, before = distance + 2),
                    _ => say!(reduce::REMOVE),
                };
                (what.with("step", step).with("cell", self.maze.map.size().pos(wall)), 2)
            }
        };
        let what = what.with("distance", distance);
        match self.maze.possible_target() {
            _ if step < self.stop => (what, line),
            Some(_) => (say!(reduce::STOPS, what = what), 4),
            None => (say!(reduce::NO_WALL_LEFT, what = what), 1),
        }
    }
}

impl Run for ReduceRun {
    fn last_step(&self) -> u32 {
        self.stop
    }

    fn step(&mut self, index: u32) -> Option<Step> {
        self.wall(index).map(|wall| steps::removal(index, wall))
    }

    fn last_round(&self) -> u32 {
        self.stop
    }

    fn step_of_round(&self, round: u32) -> u32 {
        round.min(self.stop)
    }

    fn frame(&mut self, round: u32) -> (String, Map) {
        let Probe { step, distance } = self.course.probe(round.min(self.stop));
        (
            format!("removed {step}, distance {distance}"),
            self.maze.map_without(self.course.walls(step)),
        )
    }

    fn scene(&mut self, moment: Moment) -> (Scene<'_>, Narration) {
        let (size, step) = (self.maze.map.size(), moment.step.min(self.stop));
        // Walls only go, so an earlier step's path is still a path, if no longer the shortest.
        let lagging =
            moment.hurry && moment.layer.is_none() && self.path.0 < step && step < self.stop;
        if !lagging {
            self.path(step);
        }
        let distance = self.path.1.len() as u32 - 1;
        let layer = moment.layer.map(|layer| layer.min(distance));
        self.removable = rule::removable_walls(self.course.open_at(step));
        let (caption, line) = self.caption(step, lagging);
        let mut narration = Narration {
            caption,
            line,
            frontier: say!(reduce::REMOVABLE_COUNT, count = self.removable.count()),
            focus: self.wall(step).map_or(self.maze.start, |wall| size.pos(wall)),
            last_layer: distance,
            lagging,
        };
        let numbers = moment.numbers && !lagging;
        if numbers || layer.is_some() {
            self.search(step);
        }

        let mut scene = Scene::new(&self.maze.map, PUZZLE.symbols);
        let (times, span, fresh) = (&self.removed_at[..], self.stop, layer.is_none());
        scene.coats.push(Coat {
            times,
            from: 1,
            now: step,
            span,
            fresh,
            inks: &REMOVED,
            owners: None,
        });
        scene.patches.push((&self.removable, &look::REMOVABLE));
        scene.pieces = vec![(self.maze.start, &look::START), (self.maze.finish, &look::FINISH)];
        scene
            .marks
            .extend(self.wall(step + 1).map(|wall| Mark::cell(size.pos(wall), MarkKind::Next)));
        if layer.is_none_or(|layer| layer == distance) {
            scene.path = Some((&self.path.1, &look::PATH));
        }
        if let (Some((_, search)), Some(now)) = (&self.search, layer) {
            let (times, cells) = (search.times(), search.layer(now));
            scene.coats.push(Coat {
                times,
                from: 0,
                now,
                span: distance,
                fresh: true,
                inks: &SEARCH,
                owners: None,
            });
            let caption =
                if now == distance { say!(reduce::LAYER_FINDS) } else { say!(reduce::LAYER) };
            narration.caption = caption.with("layer", now).with("count", cells.len());
            narration.frontier = say!(common::FRONTIER, count = cells.len());
            (narration.line, narration.focus) = (3, size.pos(self.path.1[now as usize]));
        }
        if let (Some((_, search)), true) = (&self.search, numbers) {
            scene.numbers.push(Numbers {
                values: search.times(),
                until: layer.unwrap_or(NEVER - 1),
                table: 0,
            });
        }
        (scene, narration)
    }

    fn story(&mut self, step: u32, cell: Pos) -> Story {
        self.cell_story(step.min(self.stop), cell)
    }

    fn verdict(&mut self) -> Story {
        self.maze.why(self.stop)
    }

    fn chart(&mut self) -> Chart {
        static SERIES: [Series; 1] = [Series { name: &words::DISTANCE, ink: &look::PATH }];
        let Course { first, last, .. } = self.course;
        Chart {
            steps: last.step,
            least: last.distance,
            most: first.distance,
            series: &SERIES,
            target_spacing: Some(2),
        }
    }

    fn sample(&mut self, step: u32) -> Vec<u32> {
        vec![self.course.probe(step.min(self.course.last.step)).distance]
    }

    fn table(&mut self, _table: usize, step: u32) -> &[u32] {
        self.search(step.min(self.stop)).times()
    }

    fn layers(&mut self, step: u32) -> Option<Steps> {
        let step = step.min(self.stop);
        Some(Box::new(SearchLayers::new(&self.maze, self.course.open_at(step).clone(), step)))
    }

    fn landmark(&mut self, step: u32, forward: bool) -> Option<u32> {
        let Course { first, last, .. } = self.course;
        let found = if forward {
            let here = self.course.probe(step.min(self.stop));
            (here.distance > last.distance)
                .then(|| self.course.search(here.distance - 2, here, last))?
        } else {
            let before = self.course.probe(step.checked_sub(1)?.min(self.stop));
            self.course.search(before.distance, first, before)
        };
        (1..=self.stop).contains(&found).then_some(found)
    }
}
