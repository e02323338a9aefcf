#nullable enable
using System;
using System.Collections.Generic;
using System.Threading;
using System.Threading.Tasks;
using NUnit.Framework;

namespace Gridwright.Tests
{
    /// <summary>Unity's main thread: what is posted in one frame runs in the next.</summary>
    internal sealed class Frames : SynchronizationContext
    {
        private readonly Queue<Action> waiting = new Queue<Action>();

        public int PostedCount => waiting.Count;

        public static void Play(Action<Frames> game) => LiveHandles.OnAThreadThatEnds(() =>
        {
            var frames = new Frames();
            SetSynchronizationContext(frames);
            game(frames);
        });

        public override void Post(SendOrPostCallback d, object? state) => waiting.Enqueue(() => d(state));

        public void RunOne()
        {
            for (int due = waiting.Count; due > 0; due--)
            {
                waiting.Dequeue()();
            }
        }

        /// <summary>Gives the number of frames that the task took.</summary>
        public int RunUntil(Task task, Action? beforeEach = null)
        {
            int count = 0;
            for (; !task.IsCompleted; count++)
            {
                Assert.That(count, Is.LessThan(20_000), "The task is starved.");
                beforeEach?.Invoke();
                RunOne();
            }

            return count;
        }
    }
}
