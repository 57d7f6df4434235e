//! A process group.

use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Child, Command, ExitStatus};
use std::time::Duration;
use std::{fs, io};

use rustix::process::{
    Pid, Resource, Rlimit, Signal, WaitId, WaitIdOptions, getrlimit, kill_process, kill_process_group,
    setrlimit, waitid,
};

use super::Account;

#[derive(Clone, PartialEq)]
pub struct Group {
    leader: Pid,
}

impl Group {
    /// The program leads a group of its own. It inherits our limit on the stack, which is raised meanwhile.
    pub fn start(command: &mut Command, stack_bytes: u64) -> io::Result<(Child, Self)> {
        let ours = getrlimit(Resource::Stack);
        let raised = ours.current.map(|bytes| bytes.max(stack_bytes).min(ours.maximum.unwrap_or(u64::MAX)));
        // A system that refuses leaves the usual stack.
        let _ = setrlimit(Resource::Stack, Rlimit { current: raised, ..ours });
        // A process that leaves the group then becomes our child when its parent ends.
        #[cfg(target_os = "linux")]
        let _ = rustix::process::set_child_subreaper(Some(rustix::process::getpid()));
        let child = command.process_group(0).spawn();
        let _ = setrlimit(Resource::Stack, ours);
        child.map(|child| {
            let leader = Pid::from_child(&child);
            (child, Self { leader })
        })
    }

    #[expect(unsafe_code, reason = "neither the standard library nor rustix tells what a child used")]
    pub fn reap(&self, child: Child) -> io::Result<Account> {
        let mut status = 0;
        // SAFETY: `rusage` holds only integers, for which zero is valid.
        let [mut used, mut ours]: [libc::rusage; 2] = unsafe { std::mem::zeroed() };
        // SAFETY: both pointers are to live values of the types that the call writes.
        while unsafe { libc::wait4(child.id() as libc::pid_t, &mut status, 0, &mut used) } < 0 {
            let cause = io::Error::last_os_error();
            if cause.kind() != io::ErrorKind::Interrupted {
                return Err(cause);
            }
        }
        // SAFETY: as above.
        unsafe { libc::getrusage(libc::RUSAGE_SELF, &mut ours) };
        let duration = |time: libc::timeval| Duration::new(time.tv_sec as u64, 1_000 * time.tv_usec as u32);
        // A child begins with our own peak, so only a higher one is surely its own.
        let peak = if used.ru_maxrss > ours.ru_maxrss { used.ru_maxrss as u64 } else { 0 };
        Ok(Account {
            status: ExitStatus::from_raw(status),
            processor_time: duration(used.ru_utime) + duration(used.ru_stime),
            peak_bytes: if cfg!(target_vendor = "apple") { peak } else { peak << 10 },
        })
    }

    /// Leaves the child to be waited for, so that its id cannot pass to a stranger before [`Self::end`].
    pub fn has_ended(&self, _child: &mut Child) -> io::Result<bool> {
        let options = WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT;
        Ok(waitid(WaitId::Pid(self.leader), options)?.is_some())
    }

    pub fn end(&self) {
        // It fails only if nothing is left to end.
        let _ = kill_process_group(self.leader, Signal::KILL);
    }

    /// Ends our children but for those that are `running`, and then theirs. Only Linux lists them.
    pub fn end_orphans(running: &[Self]) {
        loop {
            let threads = fs::read_dir("/proc/self/task").into_iter().flatten().flatten();
            let lists = threads.filter_map(|thread| fs::read_to_string(thread.path().join("children")).ok());
            let all = Vec::from_iter(lists).join(" ");
            let ids = all.split_whitespace().filter_map(|id| Pid::from_raw(id.parse().ok()?));
            let orphans = ids.filter(|&leader| !running.contains(&Self { leader }));
            let ended = Vec::from_iter(orphans.filter(|&orphan| kill_process(orphan, Signal::KILL).is_ok()));
            if ended.is_empty() {
                return;
            }
            for orphan in ended {
                let _ = waitid(WaitId::Pid(orphan), WaitIdOptions::EXITED);
            }
        }
    }
}
