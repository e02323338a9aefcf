#nullable enable
using System;
using System.Collections.Generic;
using System.Linq;
using System.Runtime.InteropServices;
using Gridwright.Tests;

namespace Gridwright.Stress
{
    /// <summary>Panics at each tripwire in each kind of call. It needs a library with the <c>inject-panics</c> feature.</summary>
    internal static class Panics
    {
        /// <summary>As in src/tripwire.rs.</summary>
        private enum Tripwire : uint
        {
            None,
            Edit,
            Query,
            Repair,
            Worker,
        }

        public static void Run()
        {
            LiveHandles.OnAThreadThatEnds(PanicEverywhere);
            Leaks.ExpectNoHandles();
        }

        private static void PanicEverywhere()
        {
            BatchThreads.SetCount(3);
            var asker = new Asker();
            using var bystander = new Scene();
            var calls = new List<Action<Scene>> { scene => scene.Index.Set(0, default) };
            calls.AddRange(Enumerable.Range(0, Scene.WaysToFlip).Select(way => (Action<Scene>)(scene => scene.Flip(way))));
            for (int next = 0; next < asker.KindCount; next++)
            {
                int kind = next;
                calls.Add(scene => asker.Ask(scene, kind));
            }

            foreach (Tripwire wire in new[] { Tripwire.Edit, Tripwire.Query, Tripwire.Repair, Tripwire.Worker })
            {
                int panics = 0;
                foreach (Action<Scene> call in calls)
                {
                    using var victim = new Scene();
                    if (wire == Tripwire.Repair)
                    {
                        victim.Flip();
                    }
                    else
                    {
                        asker.AskAll(victim);
                    }

                    if (Trips(wire, () => call(victim)))
                    {
                        panics++;
                        ExpectRightOrRefused(asker, victim, wire);
                        bystander.Flip();
                        asker.AskAll(bystander);
                    }
                }

                Expect.That(panics > 0, $"No call crossed the tripwire {wire}.");
                Console.WriteLine($"{wire}: {panics} panics became exceptions.");
            }
        }

        private static bool Trips(Tripwire wire, Action call)
        {
            Arm(wire);
            try
            {
                call();
                return false;
            }
            catch (InvalidOperationException error)
            {
                Expect.That(error.Message == $"internal error: injected at {wire}", error.Message);
                return true;
            }
            finally
            {
                Arm(Tripwire.None);
            }
        }

        private static void ExpectRightOrRefused(Asker asker, Scene victim, Tripwire wire)
        {
            for (int kind = 0; kind < asker.KindCount; kind++)
            {
                try
                {
                    asker.Ask(victim, kind);
                }
                catch (InvalidOperationException error) when (wire != Tripwire.Worker)
                {
                    Expect.That(error.Message.StartsWith("an earlier internal error", StringComparison.Ordinal), error.Message);
                }
            }

            // A query only reads its grid, which must therefore survive.
            if (wire is Tripwire.Query or Tripwire.Worker)
            {
                victim.Grid.SetBlocked(Scene.Goal, true);
                Expect.That(!victim.Walker.IsReachable(Scene.Start, Scene.Goal), "An edit after a panic was lost.");
            }
        }

        [DllImport("gridwright", EntryPoint = "gw_arm_tripwire", CallingConvention = CallingConvention.Cdecl)]
        private static extern void Arm(Tripwire wire);
    }
}
