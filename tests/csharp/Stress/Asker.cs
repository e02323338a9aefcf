#nullable enable
using System;
using System.Collections.Generic;
using System.Linq;
using System.Threading;
using System.Threading.Tasks;
using UnityEngine;
using static Gridwright.Stress.Scene;

namespace Gridwright.Stress
{
    /// <summary>One thread's queries of every kind. Each answer is boiled down to a number, which must be that of one of a scene's two states.</summary>
    internal sealed class Asker
    {
        /// <summary>The last kinds of query make native objects, or wait for the thread pool.</summary>
        private const int HeavyKinds = 7;

        private static readonly CellLayout Layout = new CellLayout(GridPlane.XZ);
        private static readonly Vector3Int[] Goals = { Goal };
        private static readonly Vector3Int[] BatchStarts = { Start, Goal, Start, Goal };
        private static readonly Vector3Int[] BatchGoals = { Goal, Start, Goal, Start };
        private static readonly AttackReach Lob = new AttackReach(1, 2, ignoreSight: true);

        private readonly List<Vector3Int> cells = new List<Vector3Int>();
        private readonly List<Placement> placements = new List<Placement>();
        private readonly List<int> ids = new List<int>();
        private readonly PathBatch batch = new PathBatch();
        private readonly int[] threats = new int[Side * Side];
        private readonly Vector3[] vectors = new Vector3[Ids.Length];
        private readonly (string Name, Func<Scene, long> Ask)[] queries;
        private readonly long[][] answers = new long[2][];

        public Asker()
        {
            queries = new (string, Func<Scene, long>)[]
            {
                ("route", scene => scene.Walker.FindPath(Start, Goal, cells).Cost),
                ("shared navigator", scene => scene.Grid.SharedNavigator(Diagonals.Always).FindPath(Start, Goal, cells).Cost),
                ("large agent", scene => scene.Giant.FindPath(Start, Goal, cells, new PathOptions { AllowPartial = true }).Cost),
                ("batch", Batch),
                ("batch to the nearest", NearestBatch),
                ("slices", Slices),
                ("prepare", scene => scene.Walker.Prepare(budget: 200) < 0 ? 1 : 0),
                ("range", scene => FilledRange(scene).Count),
                ("range route", scene => FilledRange(scene).PathTo(new Vector3Int(6, 0, 3), cells).Cost),
                ("attack", scene => Cells(() => scene.Walker.FindAttackCells(FilledRange(scene), Lob, cells))),
                ("threats", Threats),
                ("field", Field),
                ("view", scene => Cells(() => scene.Grid.GetFieldOfView(Start, Side, cells))),
                ("room", scene => scene.Grid.GetRoom(Start).Area),
                ("cuts", scene => Cells(() => scene.Walker.FindCutCells(Start, Goal, cells))),
                ("large agent's cuts", scene => Cells(() => scene.Giant.FindCutCells(Start, Start + Vector3Int.right, cells))),
                ("way out", scene => scene.Giant.TryFindWayOut(new Vector3Int(4, 0, 3), out Vector3Int open) ? open.x : -1),
                ("wall run", scene => (long)scene.Grid.CheckWallRun(Start, Goal)),
                ("count", scene => scene.Grid.BlockedCount),
                ("placements", Placements),
                ("circle", Circle),
                ("separation", Separation),
                ("predicate", _ => PredicateSearch.FindPath(Start, Goal, cell => cell.x != 5 || cell.z > 4, cells).Cost),
                ("objects in a box", ObjectsInABox),
                ("snapshot", scene => RouteOnACopy(scene.Grid)),
                ("shared snapshot", scene => RouteOn(NavGrid.FromSnapshot(scene.Snapshot))),
                ("save", scene => RouteOn(NavGrid.FromSave(scene.Grid.Save(Area)))),
                ("awaited route", scene => Await(scene.Walker.FindPathAsync(Start, Goal)).Result.Cost),
                ("awaited preparing", scene => Await(scene.Giant.PrepareAsync()) == Readiness.Preparing ? 1 : 0),
                ("awaited field", AwaitedField),
                ("cancelled field", CancelledField),
            };

            using var scene = new Scene();
            for (int state = 0; state < 2; state++, scene.Flip())
            {
                answers[state] = queries.Select(query => query.Ask(scene)).ToArray();
            }
        }

        public int KindCount => queries.Length;

        /// <summary>The kinds below this run on the caller's thread, with objects that exist already.</summary>
        public int LightKindCount => queries.Length - HeavyKinds;

        /// <summary>Any kind, but seldom a heavy one, as waking the pool would take most of the time.</summary>
        public int PickKind(System.Random random) => random.Next(random.Next(8) == 0 ? KindCount : LightKindCount);

        /// <summary>Asks the query of kind <paramref name="number"/>, counted round and round.</summary>
        public void Ask(Scene scene, int number)
        {
            int kind = number % queries.Length;
            long answer = queries[kind].Ask(scene), first = answers[0][kind], second = answers[1][kind];
            if (answer != first && answer != second)
            {
                Expect.That(false, $"The query '{queries[kind].Name}' gave {answer}, and the two states give {first} and {second}.");
            }
        }

        public void AskAll(Scene scene, bool onlyLight = false)
        {
            for (int kind = 0; kind < (onlyLight ? LightKindCount : KindCount); kind++)
            {
                Ask(scene, kind);
            }
        }

        private static MovementRange FilledRange(Scene scene)
        {
            scene.Walker.FindRange(Start, 70, scene.Range);
            return scene.Range;
        }

        private static T Await<T>(Task<T> task) => task.GetAwaiter().GetResult();

        private static long AwaitedField(Scene scene)
        {
            Await(scene.Walker.BuildFlowFieldAsync(Goals, scene.Field));
            return scene.Field.CostFrom(GridPlane.XZ.ToVector2Int(Start));
        }

        private static long CancelledField(Scene scene)
        {
            using var source = new CancellationTokenSource();
            Task<PathOutcome> task = scene.Walker.BuildFlowFieldAsync(Goals, scene.Field, cancellation: source.Token);
            source.Cancel();
            try
            {
                return (long)Await(task);
            }
            catch (OperationCanceledException)
            {
                // Either may win the race.
                return (long)PathOutcome.Found;
            }
        }

        private long RouteOnACopy(NavGrid grid)
        {
            using GridSnapshot snapshot = grid.Snapshot();
            return RouteOn(NavGrid.FromSnapshot(snapshot));
        }

        private long RouteOn(NavGrid copy)
        {
            using (copy)
            {
                // The edit must not show in the grid that was copied.
                long cost = copy.SharedNavigator(Diagonals.None).FindPath(Start, Goal, cells).Cost;
                copy.SetBlocked(Goal, true);
                return cost;
            }
        }

        private long ObjectsInABox(Scene scene)
        {
            scene.Grid.GetObjectsIn(Area, ids);
            return ids.Count;
        }

        private long Cells(Action fill)
        {
            fill();
            long digest = cells.Count;
            foreach (Vector3Int cell in cells)
            {
                digest += (cell.x * 1000L) + (cell.z * 1000_000L);
            }

            return digest;
        }

        private long Batch(Scene scene)
        {
            scene.Walker.FindPaths(BatchStarts, BatchGoals, batch);
            return batch[0].Cost + batch[1].Cost + batch[2].Cost + batch[3].Cost;
        }

        private long NearestBatch(Scene scene)
        {
            scene.Walker.FindNearestPaths(BatchStarts, Goals, batch, new PathOptions { TurnCost = 3 });
            return batch[0].Cost + batch[2].Cost + batch.GoalIndexOf(1);
        }

        private long Slices(Scene scene)
        {
            for (int budget = 1; ; budget *= 2)
            {
                if (scene.Search.Advance(budget, cells, out PathResult result))
                {
                    return result.Cost;
                }
            }
        }

        private long Threats(Scene scene)
        {
            scene.Grid.CountThreats(new[] { new Attacker(scene.Walker, Start, 30, Lob), new Attacker(scene.Giant, Start, 40, Lob) }, Area, threats);
            return threats.Sum();
        }

        private long Field(Scene scene)
        {
            scene.Walker.BuildFlowField(Goals, scene.Field);

            // Steering reads both the field and the grid, which may be in different states, so any direction will do.
            vectors[0] = Layout.CellToWorld(Start);
            scene.Field.Steer(Layout, vectors.AsSpan(0, 1), vectors.AsSpan(1, 1));
            return scene.Field.CostFrom(Start);
        }

        private long Placements(Scene scene)
        {
            scene.Grid.GetPlacements(placements);
            for (int id = 0; id < placements.Count; id++)
            {
                Expect.That(placements[id].Id == id && placements[id].Footprint.Offsets[0].x == id % Side, "A placement was read wrongly.");
            }

            return placements.Count;
        }

        private long Circle(Scene scene)
        {
            scene.Index.QueryCircle(Vector3.zero, 3f, ids);
            return ids.Count;
        }

        private long Separation(Scene scene)
        {
            scene.Index.Separate(Ids, 0.4f, vectors);
            return (long)(1000 * (vectors[0].x - vectors[Ids.Length - 1].x));
        }
    }
}
