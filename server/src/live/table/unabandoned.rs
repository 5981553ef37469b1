//! Work that is finished even if whoever began it stops waiting.

use std::pin::Pin;
use std::task::{Context, Poll, ready};

use tokio_util::task::TaskTracker;

/// Runs within its caller's task, which costs far less than a task of its own, and moves to one
/// only if it is dropped half done.
pub struct Unabandoned<'a, F: Future<Output: Send> + Send + 'static> {
    work: Option<Pin<Box<F>>>,
    tasks: &'a TaskTracker,
}

impl<'a, F: Future<Output: Send> + Send + 'static> Unabandoned<'a, F> {
    pub fn new(work: F, tasks: &'a TaskTracker) -> Self {
        Self { work: Some(Box::pin(work)), tasks }
    }
}

impl<F: Future<Output: Send> + Send + 'static> Future for Unabandoned<'_, F> {
    type Output = F::Output;

    fn poll(mut self: Pin<&mut Self>, cx: &mut Context<'_>) -> Poll<F::Output> {
        let Some(work) = &mut self.work else { return Poll::Pending };
        let done = ready!(work.as_mut().poll(cx));
        self.work = None;
        Poll::Ready(done)
    }
}

impl<F: Future<Output: Send> + Send + 'static> Drop for Unabandoned<'_, F> {
    fn drop(&mut self) {
        if let Some(work) = self.work.take() {
            self.tasks.spawn(work);
        }
    }
}

#[cfg(test)]
mod tests {
    use futures_util::FutureExt;
    use tokio::sync::oneshot;

    use super::*;

    #[tokio::test]
    async fn work_that_is_dropped_half_done_is_finished_and_a_shutdown_waits_for_it() {
        let (tasks, (go, gate), (tell, mut told)) =
            (TaskTracker::new(), oneshot::channel(), oneshot::channel());
        let work = async { tell.send(gate.await) };
        assert_eq!(Unabandoned::new(work, &tasks).now_or_never(), None);

        go.send(7).unwrap();
        tasks.close();
        tasks.wait().await;
        assert_eq!(told.try_recv(), Ok(Ok(7)));
    }
}
