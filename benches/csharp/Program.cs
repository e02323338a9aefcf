#nullable enable
using System;
using System.Collections.Generic;
using System.Globalization;
using System.Linq;
using System.Runtime.InteropServices;

namespace Gridwright.Benchmarks
{
    /// <summary>Runs every group, or the groups named on the command line.</summary>
    internal static class Program
    {
        private static readonly Dictionary<string, Action> Groups = new Dictionary<string, Action>
        {
            ["corners"] = CornerBenchmark.Run,
            ["crowd"] = CrowdBenchmark.Run,
            ["drop-in"] = DropInBenchmark.Run,
            ["fields"] = FieldBenchmark.Run,
            ["overhead"] = OverheadBenchmark.Run,
            ["range"] = RangeBenchmark.Run,
            ["routes"] = RouteBenchmark.Run,
            ["sight"] = SightBenchmark.Run,
            ["smoothing"] = SmoothingBenchmark.Run,
            ["spatial"] = SpatialBenchmark.Run,
            ["units"] = UnitBenchmark.Run,
            ["wrapper"] = WrapperBenchmark.Run,
        };

        private static int Main(string[] names)
        {
            if (!names.All(Groups.ContainsKey))
            {
                Console.Error.WriteLine($"The C# benchmark groups are: {string.Join(", ", Groups.Keys)}.");
                return 2;
            }

            CultureInfo.CurrentCulture = CultureInfo.InvariantCulture;
            string runtime = RuntimeInformation.FrameworkDescription.Split(" (")[0];
            foreach (string name in names.Length > 0 ? names : Groups.Keys.ToArray())
            {
                Console.WriteLine($"\n## {name}, under {runtime}\n");
                Groups[name]();
            }

            return 0;
        }
    }
}
