#nullable enable
using System;
using System.Diagnostics;
using System.Linq;

namespace Gridwright.Benchmarks
{
    /// <summary>Timing, answer checks and Markdown output.</summary>
    internal static class Harness
    {
        private const int Rounds = 9;
        private const double SecondsPerSample = 0.01;

        /// <summary>
        /// The median microseconds for one call of each contender, collections included.
        /// They take turns, so that a busy machine slows them alike.
        /// </summary>
        public static double[] Microseconds(params Action[] contenders)
        {
            int[] calls = contenders.Select(CallsPerSample).ToArray();
            double[][] rounds = Enumerable.Range(0, Rounds)
                .Select(_ => contenders.Zip(calls, (work, count) => Seconds(work, count) * 1e6 / count).ToArray())
                .ToArray();
            return contenders.Select((_, i) => rounds.Select(round => round[i]).OrderBy(time => time).ElementAt(Rounds / 2)).ToArray();
        }

        public static void Require(bool isRight, string expectation)
        {
            if (!isRight)
            {
                throw new InvalidOperationException($"Wrong answer. Expected: {expectation}.");
            }
        }

        public static void Header(params string[] titles)
        {
            Row(titles);
            Row(titles.Select((_, column) => column == 0 ? "---" : "---:").ToArray());
        }

        public static void Row(params string[] cells) => Console.WriteLine($"| {string.Join(" | ", cells)} |");

        private static int CallsPerSample(Action work)
        {
            // The first call pays for compilation.
            work();
            int calls = 1;
            while (Seconds(work, calls) < SecondsPerSample)
            {
                calls *= 2;
            }

            return calls;
        }

        private static double Seconds(Action work, int calls)
        {
            var clock = Stopwatch.StartNew();
            for (int i = 0; i < calls; i++)
            {
                work();
            }

            return clock.Elapsed.TotalSeconds;
        }
    }
}
