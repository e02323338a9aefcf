#nullable enable
using System;
using System.Collections.Generic;
using System.Diagnostics;
using System.Threading;

namespace Gridwright.Stress
{
    /// <summary>Runs the trials that its arguments name. They need a process of their own, and NUnit 2.6 cannot give them .NET.</summary>
    internal static class Program
    {
        /// <summary>Far more than any trial needs, so that only a deadlock or starvation meets it.</summary>
        private static readonly TimeSpan Patience = TimeSpan.FromMinutes(5);

        private static readonly Dictionary<string, Action> Trials = new Dictionary<string, Action>
        {
            ["threads"] = Races.Run,
            ["soak"] = Leaks.Soak,
            ["reloads"] = Leaks.Reload,
            ["panics"] = Panics.Run,
        };

        private static void Main(string[] names)
        {
            if (!AppDomain.CurrentDomain.IsDefaultAppDomain())
            {
                Leaks.PlayInEditor(int.Parse(names[0], provider: null));
                return;
            }

            foreach (string name in names)
            {
                var clock = Stopwatch.StartNew();
                var trial = new Thread(Trials[name].Invoke);
                trial.Start();
                if (!trial.Join(Patience))
                {
                    Environment.FailFast($"The trial '{name}' hangs.");
                }

                Console.WriteLine($"{name}: passed in {clock.Elapsed.TotalSeconds:F1} s");
            }

            Console.WriteLine($"Trials passed: {names.Length}");
        }
    }
}
