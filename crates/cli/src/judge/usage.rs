//! How much memory and processor time a running program uses, with its descendants.
//!
//! Memory is watched rather than capped, because Java, Go and sanitisers map far more than they use.

use std::collections::HashMap;
use std::path::Path;
use std::time::{Duration, Instant};

use sysinfo::{Pid, Process, ProcessRefreshKind, ProcessStatus, ProcessesToUpdate, System};

/// Going through every process takes milliseconds, so new descendants are noticed only this often.
const BETWEEN_SEARCHES: Duration = Duration::from_millis(100);
const COMPILERS: [&str; 11] =
    ["gcc", "g++", "cc", "c++", "cc1", "cc1plus", "clang", "clang++", "rustc", "javac", "fpc"];

pub struct Usage {
    system: System,
    family: Vec<Pid>,
    searched: Instant,
    /// As last seen, so that those who have ended still count.
    milliseconds: HashMap<Pid, u64>,
}

impl Usage {
    /// `None` on a platform that does not say.
    pub fn of(process: u32) -> Option<Self> {
        Some(Self {
            system: System::new().ok()?,
            family: vec![Pid::from_u32(process)],
            searched: Instant::now(),
            milliseconds: HashMap::new(),
        })
    }

    pub fn refresh(&mut self) {
        let wanted = ProcessRefreshKind::nothing().without_tasks().with_memory().with_cpu();
        if self.searched.elapsed() >= BETWEEN_SEARCHES {
            let parents = ProcessRefreshKind::nothing().without_tasks();
            self.system.refresh_processes_specifics(ProcessesToUpdate::All, true, parents);
            self.find_descendants();
            self.searched = Instant::now();
        }
        self.system.refresh_processes_specifics(ProcessesToUpdate::Some(&self.family), true, wanted);
        let times: Vec<_> =
            self.members().map(|process| (process.pid(), process.accumulated_cpu_time())).collect();
        self.milliseconds.extend(times);
    }

    /// Resident bytes.
    pub fn bytes(&self) -> u64 {
        self.members().map(Process::memory).sum()
    }

    /// Whether it is working or waiting for a processor. Only Linux says so reliably.
    pub fn is_runnable(&self) -> bool {
        cfg!(target_os = "linux") && self.members().any(|process| process.status() == ProcessStatus::Run)
    }

    pub fn is_compiling(&self) -> bool {
        let mut names = self.members().filter_map(|process| Path::new(process.name()).file_stem());
        names.any(|name| COMPILERS.iter().any(|&compiler| name == compiler))
    }

    fn members(&self) -> impl Iterator<Item = &Process> {
        self.family.iter().filter_map(|&member| self.system.process(member))
    }

    pub fn processor_time(&self) -> Duration {
        Duration::from_millis(self.milliseconds.values().sum())
    }

    fn find_descendants(&mut self) {
        self.family.truncate(1);
        let mut next = 0;
        while let Some(&parent) = self.family.get(next) {
            let children =
                self.system.processes().values().filter(|process| process.parent() == Some(parent));
            let new: Vec<Pid> =
                children.map(|child| child.pid()).filter(|child| !self.family.contains(child)).collect();
            self.family.extend(new);
            next += 1;
        }
    }
}
