#nullable enable
using System.Linq;
using NUnit.Framework;
using UnityEngine;
using static Gridwright.Tests.Cells;

namespace Gridwright.Tests
{
    [TestFixture]
    public class GizmoTests
    {
        private const int RouteEnds = 2;

        // A row of: open, dear, blocked, open, unregistered, open. Equal letters are equal colours.
        [TestCase(GizmoView.Cells, "aabaa")]
        [TestCase(GizmoView.Costs, "abcaa")]
        [TestCase(GizmoView.Areas, "aabcd")]
        public void EachViewColoursCellsByItsOwnMeasure(GizmoView view, string expected)
        {
            using NavGrid grid = OpenGrid(Area(0, 0, 6, 1));
            grid.SetCost(At(1, 0), 5);
            grid.SetBlocked(At(2, 0), true);
            grid.Unregister(At(4, 0));
            Assert.That(ColoursOf(grid.SharedNavigator(Diagonals.None), view), Is.EqualTo(expected));
        }

        [Test]
        public void CellsWhereTheAgentCannotStandHaveAColourOfTheirOwn([Values(GizmoView.Cells, GizmoView.Costs, GizmoView.Areas)] GizmoView view)
        {
            using NavGrid grid = OpenGrid(Area(0, 0, 5, 1));
            grid.SetTerrain(At(0, 0), 1);
            grid.SetBlocked(At(4, 0), true);
            using var cart = new Navigator(grid, new MovementRules { Size = new Vector2Int(2, 1), TerrainCosts = new[] { 1, 0 } });
            Assert.That(ColoursOf(cart, view), Is.EqualTo("abbac"));
        }

        [Test]
        public void ItDrawsTheWholeRouteAndOnlyTheCellsNearItsStart()
        {
            using var grid = new NavGrid(GridPlane.XY);
            grid.Register(new BoundsInt(0, 0, 0, 50, 50, 1));
            NavGridGizmo gizmo = GizmoFor(grid.SharedNavigator(Diagonals.None));
            (gizmo.To, gizmo.Radius, gizmo.CellSize) = (new Vector3Int(0, 9, 0), 2, 2);
            Draw(gizmo);

            Assert.That(Gizmos.Cubes.Count, Is.EqualTo((3 * 3) + RouteEnds));
            Assert.That(Gizmos.Lines.Count, Is.EqualTo(9));
            Assert.That(Gizmos.Lines[8], Is.EqualTo((new Vector3(1, 17, 0), new Vector3(1, 19, 0))));
        }

        [Test]
        public void AStartFarFromTheGridDrawsOnlyTheEndsAndADisposedGridNothing()
        {
            NavGrid grid = OpenGrid(Area(0, 0, 2, 2));
            using var navigator = new Navigator(grid);
            NavGridGizmo gizmo = GizmoFor(navigator);
            gizmo.From = At(int.MaxValue, 0);
            Draw(gizmo);
            Assert.That(Gizmos.Cubes.Count, Is.EqualTo(RouteEnds));

            grid.Dispose();
            Draw(gizmo);
            Assert.That(Gizmos.Cubes, Is.Empty);
        }

        [Test]
        public void AnIslandPastTheSaturatedBoundsIsDrawn([Values(48, int.MaxValue)] int radius)
        {
            using NavGrid grid = GridOf(Route((int.MinValue, int.MinValue), (int.MaxValue, int.MaxValue), (int.MaxValue - 1, int.MaxValue)));
            NavGridGizmo gizmo = GizmoFor(grid.SharedNavigator(Diagonals.None));
            (gizmo.From, gizmo.Radius) = (At(int.MaxValue, int.MaxValue), radius);
            Draw(gizmo);
            Assert.That(Gizmos.Cubes.Count, Is.EqualTo(2 + RouteEnds));
        }

        private static string ColoursOf(Navigator navigator, GizmoView view)
        {
            NavGridGizmo gizmo = GizmoFor(navigator);
            gizmo.View = view;
            Draw(gizmo);

            var colours = Gizmos.Cubes.SkipLast(RouteEnds).Select(cube => cube.Colour).ToList();
            var palette = colours.Distinct().ToList();
            return string.Concat(colours.Select(colour => (char)('a' + palette.IndexOf(colour))));
        }

        private static NavGridGizmo GizmoFor(Navigator navigator)
        {
            var gizmo = new GameObject("Gizmo").AddComponent<NavGridGizmo>();
            gizmo.Navigator = navigator;
            return gizmo;
        }

        private static void Draw(NavGridGizmo gizmo)
        {
            Gizmos.Cubes.Clear();
            Gizmos.Lines.Clear();
            gizmo.OnDrawGizmos();
        }
    }
}
