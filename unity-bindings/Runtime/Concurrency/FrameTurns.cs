#nullable enable
using System;
using System.Collections.Generic;
using System.Diagnostics;
using System.Threading;

namespace Gridwright
{
    /// <summary>Where there are no threads, shares about 2 ms of each frame among all awaited calls.</summary>
    internal sealed class FrameTurns
    {
        private static readonly long TicksPerFrame = Stopwatch.Frequency / 500;

        [ThreadStatic]
        private static FrameTurns? forThisThread;

        private readonly Queue<Func<bool>> waiting = new Queue<Func<bool>>();

        // Unity's context runs what is posted to it in the next frame.
        private readonly SynchronizationContext frames;
        private bool isPosted;

        private FrameTurns(SynchronizationContext frames) => this.frames = frames;

        /// <summary>From the next frame on, calls <paramref name="takeTurn"/> until it gives true. It must not throw.</summary>
        public static void Join(Func<bool> takeTurn)
        {
            // A thread with no context has no frames, and a queue that runs elsewhere cannot be shared.
            SynchronizationContext frames = SynchronizationContext.Current ?? new SynchronizationContext();
            FrameTurns turns = forThisThread?.frames == frames ? forThisThread : forThisThread = new FrameTurns(frames);
            turns.waiting.Enqueue(takeTurn);
            turns.PostIfNeeded();
        }

        private void PostIfNeeded()
        {
            if (!isPosted && waiting.Count > 0)
            {
                isPosted = true;
                frames.Post(turns => ((FrameTurns)turns).RunFrame(), this);
            }
        }

        private void RunFrame()
        {
            long end = Stopwatch.GetTimestamp() + TicksPerFrame;
            do
            {
                Func<bool> takeTurn = waiting.Dequeue();
                if (!takeTurn())
                {
                    waiting.Enqueue(takeTurn);
                }
            }
            while (waiting.Count > 0 && Stopwatch.GetTimestamp() < end);

            isPosted = false;
            PostIfNeeded();
        }
    }
}
