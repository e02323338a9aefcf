#nullable enable
using System;
using System.Threading;
using System.Threading.Tasks;

namespace Gridwright
{
    /// <summary>Drives a navigator's work to its end, a slice at a time, for a caller that awaits it.</summary>
    internal sealed class AwaitedCall<TResult>
    {
#if UNITY_WEBGL && !UNITY_EDITOR
        private const bool HasThreads = false;
#else
        private const bool HasThreads = true;
#endif

        // Edits can undo work as fast as small slices do it. So once a call has spent more than an undisturbed one would,
        // each slice is a share of the excess, and in the end outruns them.
        private const int UndisturbedWorkPerCell = 16;
        private const int Share = 64;

        private readonly TaskCompletionSource<TResult> completion = new TaskCompletionSource<TResult>();
        private readonly Navigator navigator;
        private readonly Slice advance;
        private readonly int firstBudget;
        private readonly IDisposable? request;
        private readonly CancellationToken cancellation;
        private long spent;
        private long? allowance;
        private bool hasBegun;

        /// <summary>Takes over <paramref name="request"/>, and disposes it before the task ends.</summary>
        public AwaitedCall(Navigator navigator, Slice advance, int firstBudget, IDisposable? request, CancellationToken cancellation)
        {
            this.navigator = navigator;
            this.advance = advance;
            this.firstBudget = firstBudget;
            this.request = request;
            this.cancellation = cancellation;
        }

        /// <summary>Does about <paramref name="budget"/> cells' worth of the work, and tells whether that finished it.</summary>
        public delegate bool Slice(int budget, out TResult result);

        /// <summary>Runs the slices on the thread pool, or else among the <see cref="FrameTurns"/>. None runs before it returns to a caller with no threads.</summary>
        public Task<TResult> Start(bool hasThreads = HasThreads)
        {
            if (hasThreads)
            {
                // Given the token, Task.Run could skip the work, and with it the disposal.
                _ = Task.Run(RunToEnd, CancellationToken.None);
            }
            else
            {
                FrameTurns.Join(TakeTurn);
            }

            return completion.Task;
        }

        private void RunToEnd()
        {
            while (!TakeTurn())
            {
            }
        }

        /// <summary>Runs one slice, and tells whether the task has ended.</summary>
        private bool TakeTurn()
        {
            if (cancellation.IsCancellationRequested)
            {
                request?.Dispose();
                return completion.TrySetCanceled(cancellation);
            }

            TResult result;
            try
            {
                int budget = NextBudget();

                // A first or last slice that found the tables behind a large edit would repair them all at once.
                // Those between work on the state of the first, so no edit holds them up.
                hasBegun |= navigator.CatchUp(budget);
                if (!hasBegun || !advance(budget, out result))
                {
                    return false;
                }
            }
            catch (Exception failure)
            {
                request?.Dispose();
                return completion.TrySetException(failure);
            }

            request?.Dispose();
            return completion.TrySetResult(result);
        }

        private int NextBudget()
        {
            // Most calls end before the size of the grid could matter, and need not ask for it.
            if (spent / Share > firstBudget)
            {
                allowance ??= (long)UndisturbedWorkPerCell * navigator.Grid.RegisteredCount;
            }

            int budget = (int)Math.Clamp((spent - allowance.GetValueOrDefault()) / Share, firstBudget, int.MaxValue);
            spent += budget;
            return budget;
        }
    }
}
