#nullable enable
using System;
using System.Collections.Generic;
using System.Linq;
using UnityEngine;

namespace Gridwright.Benchmarks
{
    /// <summary>Views, attack cells and threats, beside C# that tries a line to each offset from each stop.</summary>
    internal static class SightBenchmark
    {
        public static void Run()
        {
            var map = new ScatteredMap(256);
            using NavGrid grid = map.ToGrid();
            using var navigator = new Navigator(grid);
            using var range = new MovementRange();
            var script = new Script(map);
            var cells = new List<Vector3Int>();
            Harness.Header("On 256×256, a fifth blocked", "Cells", "C# lines, µs", "Gridwright, µs", "Speed-up");

            void Compare(string name, Action byScript, Action byLibrary, bool addsFaces = false)
            {
                byScript();
                byLibrary();
                Harness.Require(script.Hit.SetEquals(cells.Where(cell => !addsFaces || grid.IsOpen(cell) || script.Hit.Contains(cell))), "the script's cells");
                Time(name, cells.Count, byScript, byLibrary);
            }

            foreach (int radius in new[] { 10, 40 })
            {
                Compare($"View of radius {radius}", () => script.Attack(Vector3Int.zero, 0, new AttackReach(0, radius)), () => grid.GetFieldOfView(Vector3Int.zero, radius, cells), addsFaces: true);
            }

            foreach (var (steps, least, greatest, ignoreSight) in new[] { (5, 1, 1, false), (6, 2, 5, false), (6, 2, 5, true), (12, 2, 12, false), (12, 2, 20, false) })
            {
                var reach = new AttackReach(least, greatest, ignoreSight: ignoreSight);
                Compare($"Move {steps}, attack at {least} to {greatest}{(ignoreSight ? ", without sight" : "")}", () => script.Attack(Vector3Int.zero, steps, reach), () =>
                {
                    navigator.FindRange(Vector3Int.zero, 10 * steps, range);
                    navigator.FindAttackCells(range, reach, cells);
                });
            }

            CompareThreats(map, navigator, script);
        }

        private static void CompareThreats(ScatteredMap map, Navigator navigator, Script script)
        {
            const int Side = 64;
            var area = new BoundsInt(0, 0, 0, Side, 1, Side);
            var random = new System.Random(1);
            Attacker[] army = Enumerable.Range(0, 999).Select(_ => new Vector3Int(random.Next(12, 52), 0, random.Next(12, 52))).Where(map.IsOpen).Take(30)
                .Select(start => new Attacker(navigator, start, 10 * random.Next(4, 8), new AttackReach(1, random.Next(1, 6)))).ToArray();
            int[] expected = new int[Side * Side], threats = new int[Side * Side];

            void ByScript()
            {
                Array.Clear(expected, 0, expected.Length);
                foreach (Attacker unit in army)
                {
                    script.Attack(unit.Start, (int)unit.Budget / 10, unit.Reach);
                    foreach (Vector3Int cell in script.Hit)
                    {
                        expected[(cell.z * Side) + cell.x]++;
                    }
                }
            }

            void ByLibrary() => navigator.Grid.CountThreats(army, area, threats);

            ByScript();
            ByLibrary();
            Harness.Require(threats.SequenceEqual(expected), "the script's threats");
            Time("Threats of 30 mixed units", threats.Count(threat => threat > 0), ByScript, ByLibrary);
        }

        private static void Time(string name, int cells, Action byScript, Action byLibrary)
        {
            double[] times = Harness.Microseconds(byScript, byLibrary);
            Harness.Row(name, $"{cells:N0}", $"{times[0]:N1}", $"{times[1]:N1}", $"{times[0] / times[1]:N1}×");
        }

        /// <summary>The usual way, with reused collections, and with no line to a cell that is already hit.</summary>
        private sealed class Script
        {
            private readonly DictionaryFlood flood = new DictionaryFlood();
            private readonly ScatteredMap map;

            public Script(ScatteredMap map) => this.map = map;

            public HashSet<Vector3Int> Hit { get; } = new HashSet<Vector3Int>();

            public void Attack(Vector3Int start, int steps, AttackReach reach)
            {
                Hit.Clear();
                flood.Run(map, start, steps);
                int far = reach.Greatest * (reach.Greatest + 1), near = reach.Least == 0 ? -1 : reach.Least * (reach.Least - 1);
                foreach (Vector3Int stop in flood.Cells)
                {
                    for (int z = -reach.Greatest; z <= reach.Greatest; z++)
                    {
                        for (int x = -reach.Greatest; x <= reach.Greatest; x++)
                        {
                            int squared = (x * x) + (z * z);
                            Vector3Int target = stop + new Vector3Int(x, 0, z);
                            if (squared > near && squared <= far && !Hit.Contains(target) && (reach.IgnoreSight || Sees(stop, x, z)))
                            {
                                Hit.Add(target);
                            }
                        }
                    }
                }
            }

            private bool Sees(Vector3Int at, int x, int z)
            {
                Vector3Int across = new Vector3Int(Math.Sign(x), 0, 0), along = new Vector3Int(0, 0, Math.Sign(z));
                int columns = Math.Abs(x), rows = Math.Abs(z), lead = columns - rows;
                for (int left = columns + rows; left > 0;)
                {
                    if (lead == 0 && !map.IsOpen(at + across) && !map.IsOpen(at + along))
                    {
                        return false;
                    }

                    left -= lead == 0 ? 2 : 1;
                    at += lead == 0 ? across + along : lead > 0 ? across : along;
                    lead += (lead <= 0 ? 2 * columns : 0) - (lead >= 0 ? 2 * rows : 0);
                    if (left > 0 && !map.IsOpen(at))
                    {
                        return false;
                    }
                }

                return true;
            }
        }
    }
}
