//! A job object, which no process can leave, and which Windows ends when we end.

#![expect(unsafe_code, reason = "the standard library has no jobs, and does not tell what a child used")]

use std::io;
use std::os::windows::io::{AsRawHandle, HandleOrNull, OwnedHandle, RawHandle};
use std::os::windows::process::CommandExt;
use std::process::{Child, Command};
use std::ptr::{null, null_mut};
use std::sync::Arc;
use std::time::Duration;

use windows_sys::Win32::System::JobObjects::{
    AssignProcessToJobObject, CreateJobObjectW, JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION,
    JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE, JOBOBJECT_BASIC_ACCOUNTING_INFORMATION,
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION, JobObjectBasicAccountingInformation,
    JobObjectExtendedLimitInformation, QueryInformationJobObject, SetInformationJobObject,
    TerminateJobObject,
};
use windows_sys::Win32::System::ProcessStatus::{K32GetProcessMemoryInfo, PROCESS_MEMORY_COUNTERS};
use windows_sys::Win32::System::Threading::{CREATE_NEW_PROCESS_GROUP, CREATE_SUSPENDED};

use super::Account;

/// How many milliseconds the processes get to let go of their files.
const PATIENCE: u32 = 2_000;

// The standard library keeps to itself the thread that `ResumeThread` would need.
#[link(name = "ntdll")]
unsafe extern "system" {
    fn NtResumeProcess(process: RawHandle) -> i32;
}

#[derive(Clone)]
pub struct Group(Arc<OwnedHandle>);

impl PartialEq for Group {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

impl Group {
    /// The program runs only once it is in the job. The size of its stack is written in its file.
    pub fn start(command: &mut Command, _stack_bytes: u64) -> io::Result<(Child, Self)> {
        // SAFETY: both arguments are optional, and the handle, if there is one, is ours alone.
        let job = unsafe { HandleOrNull::from_raw_handle(CreateJobObjectW(null(), null())) };
        let group = Self(Arc::new(job.try_into().map_err(|_| io::Error::last_os_error())?));
        let (job, mut limits) = (group.0.as_raw_handle(), JOBOBJECT_EXTENDED_LIMIT_INFORMATION::default());
        // A crash would otherwise wait for somebody to close its dialog.
        limits.BasicLimitInformation.LimitFlags =
            JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
        let mut child = command.creation_flags(CREATE_SUSPENDED | CREATE_NEW_PROCESS_GROUP).spawn()?;
        let (class, size) = (JobObjectExtendedLimitInformation, size_of_val(&limits) as u32);
        // SAFETY: both handles are open, and `limits` is of the type and size that its class names.
        let runs = unsafe {
            SetInformationJobObject(job, class, (&raw const limits).cast(), size) != 0
                && AssignProcessToJobObject(job, child.as_raw_handle()) != 0
                && NtResumeProcess(child.as_raw_handle()) >= 0
        };
        if !runs {
            let cause = io::Error::last_os_error();
            return child.kill().and(Err(cause));
        }
        Ok((child, group))
    }

    pub fn reap(&self, mut child: Child) -> io::Result<Account> {
        let (status, mut memory) = (child.wait()?, PROCESS_MEMORY_COUNTERS::default());
        // SAFETY: the handle is open, and the size is that of `memory`. If it fails, that stays 0.
        unsafe { K32GetProcessMemoryInfo(child.as_raw_handle(), &mut memory, size_of_val(&memory) as u32) };
        let used = self.accounts();
        let processor_time = Duration::from_nanos(100 * (used.TotalUserTime + used.TotalKernelTime) as u64);
        Ok(Account { status, processor_time, peak_bytes: memory.PeakWorkingSetSize as u64 })
    }

    pub fn has_ended(&self, child: &mut Child) -> io::Result<bool> {
        Ok(child.try_wait()?.is_some())
    }

    /// It waits for them, since a folder that is in use cannot be removed.
    pub fn end(&self) {
        // SAFETY: the handle is open.
        unsafe { TerminateJobObject(self.0.as_raw_handle(), 1) };
        for _ in (0..PATIENCE).take_while(|_| self.accounts().ActiveProcesses > 0) {
            std::thread::sleep(Duration::from_millis(1));
        }
    }

    /// A job leaves none.
    pub fn end_orphans(_running: &[Self]) {}

    fn accounts(&self) -> JOBOBJECT_BASIC_ACCOUNTING_INFORMATION {
        let mut used = JOBOBJECT_BASIC_ACCOUNTING_INFORMATION::default();
        let (class, size) = (JobObjectBasicAccountingInformation, size_of_val(&used) as u32);
        // SAFETY: the handle is open, and `used` is of the type and size that its class names. If it fails, that stays 0.
        unsafe {
            QueryInformationJobObject(self.0.as_raw_handle(), class, (&raw mut used).cast(), size, null_mut())
        };
        used
    }
}
