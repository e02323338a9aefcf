#nullable enable
using System;
using System.Threading;
using System.Threading.Tasks;

namespace Gridwright.Tests
{
    internal static class LiveHandles
    {
        /// <summary>The number of native objects left once every finalizer that is due has run.</summary>
        public static long AfterCollection()
        {
            // A finalizer can free what kept another finalizable object alive.
            for (int pass = 0; pass < 3; pass++)
            {
                GC.Collect();
                GC.WaitForPendingFinalizers();
            }

            return NativePlugin.LiveHandleCount;
        }

        /// <summary>Mono scans stacks conservatively, so only a thread that has ended surely holds no reference.</summary>
        public static void OnAThreadThatEnds(Action work)
        {
            // The task carries a failure back, which would otherwise end the whole test run.
            var task = new Task(work);
            var thread = new Thread(task.RunSynchronously);
            thread.Start();
            thread.Join();
            task.GetAwaiter().GetResult();
        }
    }
}
