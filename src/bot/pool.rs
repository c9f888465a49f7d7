//! Runs jobs on several threads and delivers their results in order, in constant memory.

use std::collections::VecDeque;
use std::sync::{Mutex, mpsc};

/// Jobs under way for each thread. With several, one slow job does not leave the other threads idle.
const BACKLOG: usize = 8;

/// Each thread makes its own worker with `new_worker`. `deliver` runs on the calling thread, and ends the run if it fails.
pub fn run_in_order<Job: Send, Done: Send, Worker: FnMut(Job) -> Done, E>(
    threads: usize,
    mut jobs: impl Iterator<Item = Job>,
    new_worker: impl Fn() -> Worker + Sync,
    mut deliver: impl FnMut(Done) -> Result<(), E>,
) -> Result<(), E> {
    if threads <= 1 {
        return jobs.map(new_worker()).try_for_each(deliver);
    }
    let (sender, queue) = mpsc::channel::<(Job, mpsc::SyncSender<Done>)>();
    let queue = Mutex::new(queue);
    let take = || queue.lock().ok()?.recv().ok();
    std::thread::scope(|scope| {
        let (sender, mut waiting, mut started) = (sender, VecDeque::new(), 0);
        let flow = loop {
            for job in jobs.by_ref().take(threads * BACKLOG - waiting.len()) {
                let (reply, result) = mpsc::sync_channel(1);
                waiting.push_back(result);
                sender.send((job, reply)).expect("the queue outlives the threads");
                if started < threads {
                    started += 1;
                    scope.spawn(|| {
                        let mut worker = new_worker();
                        // Nobody listens any more once `deliver` has failed.
                        std::iter::from_fn(take).for_each(|(job, reply)| _ = reply.send(worker(job)));
                    });
                }
            }
            // A worker that panicked sends nothing, and the scope passes its panic on.
            let Some(Ok(done)) = waiting.pop_front().map(|result| result.recv()) else { break Ok(()) };
            if let Err(reason) = deliver(done) {
                break Err(reason);
            }
        };
        drop(sender);
        while take().is_some() {}
        flow
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn results_come_in_order_and_an_endless_run_can_be_stopped() {
        for threads in [1, 2, 5] {
            let mut squares = Vec::new();
            let flow = run_in_order(
                threads,
                0u64..,
                || |job| job * job,
                |square| {
                    squares.push(square);
                    if squares.len() < 500 { Ok(()) } else { Err("enough") }
                },
            );
            assert_eq!(flow, Err("enough"));
            assert_eq!(squares, (0..500).map(|job| job * job).collect::<Vec<_>>());
        }
    }
}
