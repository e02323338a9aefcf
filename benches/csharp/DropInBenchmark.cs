#nullable enable
using System;
using System.Collections.Generic;
using System.Linq;
using UnityEngine;

namespace Gridwright.Benchmarks
{
    /// <summary>Both overloads of the drop-in's <c>AStar</c> against the script that it replaces.</summary>
    internal static class DropInBenchmark
    {
        private const int DragsPerRow = 24;

        private static readonly int[] StepCounts = { 1, 2, 5, 10, 40, 400 };

        private static readonly (string Name, double HoleShare, bool HoleOnTheL)[] Grounds =
        {
            ("open", 0, false),
            ("one hole on the L", 0, true),
            ("10% holes", 0.1, false),
            ("25% holes", 0.25, false),
        };

        public static void Run()
        {
            Harness.Header("Ground", "Steps", "Script µs", "Drop-in µs", "× script", "With a NavGrid µs", "× script", "Script's routes too long");
            foreach (var (name, holeShare, holeOnTheL) in Grounds)
            {
                // A one-step drag has no cell between its ends.
                foreach (int steps in StepCounts.Where(steps => steps > 1 || !holeOnTheL))
                {
                    var random = new System.Random(steps);
                    List<Drag> drags = Enumerable.Range(0, DragsPerRow).Select(_ => new Drag(steps, holeShare, holeOnTheL, random)).ToList();
                    Compare(name, steps, drags);
                    drags.ForEach(drag => drag.Dispose());
                }
            }
        }

        private static List<Vector3Int> Script(Drag drag) => GreedyScript.FindRoute(Drag.Start, drag.Goal, drag.Ground);

        private static List<Vector3Int> DropIn(Drag drag) => GridSelectionHelper.AStar(Drag.Start, drag.Goal, drag.Ground);

        private static List<Vector3Int> OnGrid(Drag drag) => GridSelectionHelper.AStar(Drag.Start, drag.Goal, drag.Grid);

        private static void Compare(string ground, int steps, List<Drag> drags)
        {
            // The script floods the whole ground when there is no route, which would flatter the ratio.
            List<Drag> possible = drags.FindAll(drag => OnGrid(drag).Count > 0);
            int tooLong = possible.Count(CheckAndSeeIfScriptIsLonger);
            double[] times = Array.ConvertAll(
                Harness.Microseconds(
                    () => possible.ForEach(drag => Script(drag)),
                    () => possible.ForEach(drag => DropIn(drag)),
                    () => possible.ForEach(drag => OnGrid(drag))),
                time => time / possible.Count);
            Harness.Row(
                ground,
                $"{steps}",
                $"{times[0]:N2}",
                $"{times[1]:N2}",
                $"{times[0] / times[1]:N1}",
                $"{times[2]:N2}",
                $"{times[0] / times[2]:N1}",
                $"{tooLong} of {possible.Count}");
        }

        private static bool CheckAndSeeIfScriptIsLonger(Drag drag)
        {
            List<Vector3Int> script = Script(drag), dropIn = DropIn(drag), onGrid = OnGrid(drag);
            Harness.Require(drag.IsWalkable(script) && drag.IsWalkable(dropIn) && drag.IsWalkable(onGrid), "walkable routes");
            Harness.Require(dropIn.Count == onGrid.Count, "one length from both overloads");
            Harness.Require(dropIn.Count <= script.Count, "a route no longer than the script's");
            return script.Count > dropIn.Count;
        }
    }
}
