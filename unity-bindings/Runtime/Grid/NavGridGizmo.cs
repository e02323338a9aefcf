#nullable enable
using System;
using System.Collections.Generic;
using UnityEngine;

namespace Gridwright
{
    /// <summary>
    /// Draws a grid and one route over it as gizmos, in the space of its transform, where cell 0 begins at the origin.
    /// Give it a <see cref="Navigator"/> from code, and change the rest in the Inspector.
    /// </summary>
    public sealed class NavGridGizmo : MonoBehaviour
    {
        // The bounds of far islands would not limit the window.
        private const int MaxRadius = 512;

        private static readonly Color OpenColour = new Color(0.2f, 0.8f, 0.3f, 0.3f);
        private static readonly Color DearColour = new Color(1f, 0.55f, 0f, 0.7f);
        private static readonly Color BlockedColour = new Color(0.6f, 0f, 0f, 0.7f);
        private static readonly Color BarredColour = new Color(0.25f, 0.25f, 0.25f, 0.7f);
        private static readonly Color RouteColour = new Color(1f, 1f, 1f);
        private static readonly Color FailureColour = new Color(1f, 0f, 1f);

        private readonly List<Vector3Int> route = new List<Vector3Int>();
        private CellState[] states = Array.Empty<CellState>();
        private Vector3Int[] cells = Array.Empty<Vector3Int>();
        private int[] costs = Array.Empty<int>();
        private int[] areas = Array.Empty<int>();

        /// <summary>Whose view of the grid to draw. Nothing is drawn while it is null or disposed. The component does not dispose it.</summary>
        public Navigator? Navigator { get; set; }

        /// <summary>The options of the route.</summary>
        public PathOptions Options { get; set; }

        /// <summary>What the colour of an open cell shows. One on which the navigator's agent cannot stand is grey in every view.</summary>
        [field: SerializeField]
        public GizmoView View { get; set; } = GizmoView.Costs;

        /// <summary>The side of a cell.</summary>
        [field: SerializeField]
        public float CellSize { get; set; } = 1;

        /// <summary>Only cells this near <see cref="From"/> are drawn, since each is a gizmo of its own. More than 512 counts as 512.</summary>
        [field: SerializeField]
        public int Radius { get; set; } = 48;

        /// <summary>The start of the route.</summary>
        [field: SerializeField]
        public Vector3Int From { get; set; }

        /// <summary>The goal of the route. Both ends are white if a route joins them, and magenta if not.</summary>
        [field: SerializeField]
        public Vector3Int To { get; set; }

        internal void OnDrawGizmos()
        {
            if (Navigator is { IsDisposed: false, Grid: { IsDisposed: false } } navigator)
            {
                Gizmos.matrix = transform.localToWorldMatrix;
                DrawCells(navigator, WindowOn(navigator.Grid));
                DrawRoute(navigator);
            }
        }

        private static Color AreaColour(int area)
        {
            // Steps of the golden ratio keep successive hues far apart.
            Color colour = Color.HSVToRGB((float)(area * 0.618034 % 1), 0.7f, 1);
            colour.a = 0.5f;
            return colour;
        }

        private BoundsInt WindowOn(NavGrid grid)
        {
            (int Start, int Length) Clip(int centre, int min, int size)
            {
                // The greatest size may have been cut short.
                long max = size == int.MaxValue ? int.MaxValue + 1L : (long)min + size;
                long radius = Math.Min(Radius, MaxRadius);
                long start = Math.Max(min, centre - radius);
                long end = Math.Min(max, centre + radius + 1);
                return start < end ? ((int)start, (int)(end - start)) : (min, 0);
            }

            BoundsInt all = grid.Bounds;
            var x = Clip(From.x, all.xMin, all.size.x);
            var y = grid.Plane == GridPlane.XY ? Clip(From.y, all.yMin, all.size.y) : (Start: From.y, Length: 1);
            var z = grid.Plane == GridPlane.XZ ? Clip(From.z, all.zMin, all.size.z) : (Start: From.z, Length: 1);
            return new BoundsInt(x.Start, y.Start, z.Start, x.Length, y.Length, z.Length);
        }

        private void DrawCells(Navigator navigator, BoundsInt window)
        {
            ReadCells(navigator, window);
            int highest = 2;
            foreach (int cost in costs)
            {
                highest = Math.Max(highest, cost);
            }

            for (int i = 0; i < cells.Length; i++)
            {
                if (states[i] != CellState.Unregistered)
                {
                    Gizmos.color = states[i] == CellState.Blocked ? BlockedColour : View switch
                    {
                        _ when areas[i] == 0 => BarredColour,
                        GizmoView.Costs => Color.Lerp(OpenColour, DearColour, (costs[i] - 1f) / (highest - 1)),
                        GizmoView.Areas => AreaColour(areas[i]),
                        _ => OpenColour,
                    };
                    DrawSquare(navigator.Grid.Plane, cells[i], 0.9f);
                }
            }
        }

        private void ReadCells(Navigator navigator, BoundsInt window)
        {
            int count = window.size.x * window.size.y * window.size.z;
            Array.Resize(ref cells, count);
            Array.Resize(ref states, count);
            Array.Resize(ref costs, count);
            Array.Resize(ref areas, count);
            for (int i = 0; i < count; i++)
            {
                cells[i] = NavGridBuilder.CellAt(navigator.Grid.Plane, window, i);
            }

            navigator.Grid.Read(window, states);
            navigator.Grid.ReadCosts(window, costs);
            navigator.ReadAreas(cells, areas);
        }

        private void DrawRoute(Navigator navigator)
        {
            GridPlane plane = navigator.Grid.Plane;
            Gizmos.color = navigator.FindPath(From, To, route, Options).Found ? RouteColour : FailureColour;
            DrawSquare(plane, From, 0.4f);
            DrawSquare(plane, To, 0.4f);
            for (int i = 1; i < route.Count; i++)
            {
                Gizmos.DrawLine(CentreOf(plane, route[i - 1]), CentreOf(plane, route[i]));
            }
        }

        private void DrawSquare(GridPlane plane, Vector3Int cell, float side) =>
            Gizmos.DrawCube(CentreOf(plane, cell), Scaled(plane, default, side));

        private Vector3 CentreOf(GridPlane plane, Vector3Int cell) => Scaled(plane, cell, 0.5f);

        /// <summary>A cell, moved by <paramref name="offset"/> along both axes of the plane, in the transform's units.</summary>
        private Vector3 Scaled(GridPlane plane, Vector3Int cell, float offset) => new Vector3(
            (cell.x + offset) * CellSize,
            (cell.y + (plane == GridPlane.XY ? offset : 0)) * CellSize,
            (cell.z + (plane == GridPlane.XZ ? offset : 0)) * CellSize);
    }
}
