#nullable enable
using System;
using System.Diagnostics;
using System.IO;
using System.Threading;
using System.Threading.Tasks;
using Gridwright.Editor;
using Gridwright.Tests;
using UnityEditor;

namespace Gridwright.Stress
{
    /// <summary>Long runs that must end as they began, in handles, bytes and threads.</summary>
    internal static class Leaks
    {
        /// <summary>The handle table keeps its greatest size, and the batch threads' queues are freed some time after them.</summary>
        private const int SpareBytes = 48 << 10;

        /// <summary>The runtime starts threads of its own. Each trial starts hundreds.</summary>
        private const int SpareThreads = 8;

        // A static field, as in a game, so that only the reload can free it.
        private static Scene? kept;

        /// <summary>A million queries, with edits among them, on a thousand scenes.</summary>
        public static void Soak() => ExpectFlat(rounds: 100, round =>
        {
            var (asker, random) = (new Asker(), new Random(round));

            // Waking threads for every batch would take most of the time.
            for (int turn = 0; turn < 10; turn++)
            {
                BatchThreads.SetCount(turn == 0 ? 3 : 1);
                var scene = new Scene();
                for (int query = 0; query < 1000; query++)
                {
                    asker.Ask(scene, asker.PickKind(random));
                    if (query % 50 == 0)
                    {
                        scene.Flip();
                    }
                }

                scene.Abandon(random, disposedInFour: turn % 5);
            }
        });

        /// <summary>Only Mono has domains.</summary>
        public static void Reload() => ExpectFlat(rounds: 100, round =>
        {
            var domain = AppDomain.CreateDomain("Scripts");
            domain.ExecuteAssembly(typeof(Leaks).Assembly.Location, new[] { $"{round}" });
            AppDomain.Unload(domain);
            Expect.That(NativePlugin.LiveHandleCount == 0, $"{NativePlugin.LiveHandleCount} handles outlived reload {round}.");
        });

        /// <summary>The life of one domain. It ends with objects disposed, forgotten, kept, untracked and in use.</summary>
        public static void PlayInEditor(int round)
        {
            Console.SetOut(TextWriter.Null);
            LeakTracker.Enabled = true;
            EditorLifetime.Install();

            // A change of count would end the threads that the last domain left, and hide them.
            BatchThreads.SetCount(SpareThreads * 2);
            var asker = new Asker();
            EditorApplication.SimulatePlayMode(() => new Scene().Abandon(new Random(round), disposedInFour: 2));
            kept = new Scene();
            kept.Grid.StopTracking();
            asker.AskAll(kept);
            if (round % 2 == 0)
            {
                // The unload aborts this thread, which must by then have made its objects: one half made has no owner.
                var warm = new TaskCompletionSource<bool>();
                new Thread(() => AskUntilDisposed(asker, kept, warm)).Start();
                warm.Task.Wait();
            }
        }

        public static void ExpectNoHandles()
        {
            // A thread's statics, such as its spare probe, may outlast its Join by a moment.
            for (int tries = 0; LiveHandles.AfterCollection() is var live and > 0; tries++)
            {
                Expect.That(tries < 500, $"{live} handles are still alive.");
                Thread.Sleep(20);
            }
        }

        private static void AskUntilDisposed(Asker asker, Scene scene, TaskCompletionSource<bool> warm)
        {
            try
            {
                while (true)
                {
                    asker.AskAll(scene, onlyLight: true);
                    warm.TrySetResult(true);
                }
            }
            catch (ObjectDisposedException)
            {
                // The editor has begun to unload the scripts.
            }
        }

        private static void ExpectFlat(int rounds, Action<int> play)
        {
            BatchThreads.Stop();
            int threads = ThreadCount();
            long bytes = 0;
            for (int round = 0; round < rounds; round++)
            {
                LiveHandles.OnAThreadThatEnds(() => play(round));
                if (round % 10 == 9)
                {
                    ExpectNoHandles();
                    bytes = round == 9 ? NativePlugin.LiveBytes : bytes;
                }
            }

            Expect.That(bytes > 0, "The library does not count its bytes.");

            // The system frees a thread, and its scratch, a moment after it has ended.
            bool isFlat = SpinWait.SpinUntil(() => NativePlugin.LiveBytes <= bytes + SpareBytes && ThreadCount() <= threads + SpareThreads, 10_000);
            string growth = $"{bytes} bytes became {NativePlugin.LiveBytes}, and {threads} threads became {ThreadCount()}.";
            Expect.That(isFlat, growth);
            Console.WriteLine(growth);
        }

        private static int ThreadCount()
        {
            using var process = Process.GetCurrentProcess();
            return process.Threads.Count;
        }
    }
}
