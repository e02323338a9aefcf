#nullable enable
using System;
using System.Collections.Generic;
using System.Threading;
using Gridwright.Tests;

namespace Gridwright.Stress
{
    /// <summary>Threads that query, edit, dispose and finalize at once. Each goes on until all have done their share, so none may starve.</summary>
    internal sealed class Races : IDisposable
    {
        private readonly List<Thread> threads = new List<Thread>();
        private volatile Scene current = new Scene();
        private int unfinished;

        public static void Run()
        {
            LiveHandles.OnAThreadThatEnds(DuelEachQuery);

            // A change of scene would set free a starved edit, so one race has none.
            LiveHandles.OnAThreadThatEnds(() => RaceOnce(changesScenes: false));
            LiveHandles.OnAThreadThatEnds(() => RaceOnce(changesScenes: true));
            Leaks.ExpectNoHandles();
        }

        public void Dispose() => current.Dispose();

        /// <summary>In a crowd, edits are too rare to fall in the middle of one kind of query.</summary>
        private static void DuelEachQuery()
        {
            var asker = new Asker();
            for (int kind = 0; kind < asker.KindCount; kind++)
            {
                using var duel = new Races();
                duel.Add(kind < asker.LightKindCount ? 4000 : 1000, (scene, _) => asker.Ask(scene, kind));
                duel.Add(4000, (scene, _) => scene.Flip());
                duel.RunToEnd();
            }
        }

        private static void RaceOnce(bool changesScenes)
        {
            using var races = new Races();
            races.Race(changesScenes);
        }

        private void Race(bool changesScenes)
        {
            for (int thread = 0; thread < 4; thread++)
            {
                var asker = new Asker();
                var kinds = new Random(thread);
                Add(20_000, (scene, _) => asker.Ask(scene, asker.PickKind(kinds)));
            }

            Add(3000, (scene, _) => scene.Flip());
            Add(20, (_, turn) => AfterAPause(() => BatchThreads.SetCount(1 + (turn % 4))));
            Add(20, (_, _) => AfterAPause(BatchThreads.Stop));
            if (changesScenes)
            {
                // Two, so that one object is also disposed twice at once.
                foreach (Random random in new[] { new Random(1), new Random(2) })
                {
                    Add(200, (scene, turn) => AfterAPause(() => Replace(scene, random, turn)));
                }

                Add(20, (_, _) => AfterAPause(GC.Collect, milliseconds: 20));
            }

            RunToEnd();
        }

        private void RunToEnd()
        {
            threads.ForEach(thread => thread.Start());
            threads.ForEach(thread => thread.Join());
        }

        private static void AfterAPause(Action work, int milliseconds = 2)
        {
            Thread.Sleep(milliseconds);
            work();
        }

        private void Replace(Scene scene, Random random, int turn)
        {
            current = new Scene();
            scene.Abandon(random, disposedInFour: turn % 5);
        }

        private void Add(int share, Action<Scene, int> step)
        {
            unfinished++;
            threads.Add(new Thread(() =>
            {
                for (int done = 0; Volatile.Read(ref unfinished) > 0;)
                {
                    Scene scene = current;
                    try
                    {
                        step(scene, done);
                    }
                    catch (ObjectDisposedException) when (scene.IsDoomed)
                    {
                        continue;
                    }

                    if (++done == share)
                    {
                        Interlocked.Decrement(ref unfinished);
                    }
                }
            }));
        }
    }
}
