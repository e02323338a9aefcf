#nullable enable
using System;
using System.Collections.Generic;
using UnityEngine;

namespace Gridwright.Samples
{
    /// <summary>Walls, doors and sofas on the XZ plane, with the rooms that they make and a resident who walks among them.</summary>
    public sealed class HouseBuilder : IDisposable
    {
        private const int FurnitureLayer = 1;

        private static readonly Footprint Sofa = new Footprint(2, 1);
        private static readonly Vector2Int[] Sides = { new Vector2Int(1, 0), new Vector2Int(-1, 0), new Vector2Int(0, 1), new Vector2Int(0, -1) };

        private readonly List<WallPiece> pieces = new List<WallPiece>();
        private readonly List<Vector2Int> covered = new List<Vector2Int>();
        private readonly List<Vector2Int> goals = new List<Vector2Int>();
        private Vector2Int? destination;
        private int nextId;

        /// <summary>Creates an empty plot.</summary>
        public HouseBuilder() => Plot.Register(new BoundsInt(-8, 0, -8, 17, 1, 17));

        /// <summary>The ground, and all that is built on it.</summary>
        public NavGrid Plot { get; } = new NavGrid(GridPlane.XZ);

        /// <summary>The piece on each edge that has one, where a game would keep its prefab.</summary>
        public Dictionary<CellEdge, (WallPiece Piece, WallKind Kind)> Walls { get; } = new Dictionary<CellEdge, (WallPiece, WallKind)>();

        /// <summary>The resident, who starts in a corner of the plot.</summary>
        public Walker Resident { get; } = new Walker { Cell = new Vector2Int(-8, -8) };

        /// <summary>How the last action ended.</summary>
        public string Report { get; private set; } = "";

        /// <summary>Builds a run between two corners, or demolishes it with <see cref="WallKind.None"/>.</summary>
        public void SetWalls(Vector2Int from, Vector2Int to, WallKind kind)
        {
            WallRunOutcome outcome = Plot.PlaceWallRun(Lift(from), Lift(to), kind, pieces);
            if (outcome == WallRunOutcome.Clear)
            {
                foreach (WallPiece piece in pieces)
                {
                    Walls.Remove(piece.Edge);
                    if (kind != WallKind.None)
                    {
                        Walls.Add(piece.Edge, (piece, kind));
                    }
                }

                FindRoute();
            }

            Report = $"Wall: {outcome}";
        }

        /// <summary>Places a sofa that starts on a cell and runs along a yaw, if it fits.</summary>
        public void AddSofa(Vector2Int cell, int yaw)
        {
            var sofa = new Placement(nextId++, Sofa, Lift(cell), yaw, FurnitureLayer, blocks: true);
            Plot.GetCoveredCells(sofa, covered);
            if (covered.Contains(Resident.Cell))
            {
                Report = "Sofa: the resident is in the way";
                return;
            }

            if (Plot.TryPlace(sofa, out PlacementCheck check))
            {
                FindRoute();
            }

            Report = $"Sofa: {check.Fit}";
        }

        /// <summary>Removes the furniture on a cell, if there is any.</summary>
        public void RemoveFurniture(Vector2Int cell)
        {
            if (Plot.TryGetObjectAt(cell, FurnitureLayer, out int id))
            {
                Plot.RemoveObject(id);
                FindRoute();
                Report = "Sofa: removed";
            }
        }

        /// <summary>Heads for a cell, or for the nearest side of the furniture on it.</summary>
        public void WalkTo(Vector2Int cell)
        {
            destination = cell;
            Report = $"Walk: {FindRoute()}";
        }

        /// <summary>Moves the resident by one cell.</summary>
        public void Step()
        {
            if (!Resident.Step())
            {
                destination = null;
            }
        }

        /// <inheritdoc/>
        public void Dispose() => Plot.Dispose();

        private static Vector3Int Lift(Vector2Int cell) => GridPlane.XZ.ToVector3Int(cell);

        private PathOutcome FindRoute()
        {
            Vector2Int goal = destination ?? Resident.Cell;
            goals.Clear();
            goals.Add(goal);
            if (Plot.TryGetObjectAt(goal, FurnitureLayer, out int id) && Plot.TryGetPlacement(id, out Placement furniture))
            {
                AddGoalsBeside(furniture);
            }

            var options = new PathOptions { OmitStart = true };
            return Plot.SharedNavigator(Diagonals.NoCornerCutting).FindNearest(Resident.Cell, goals, Resident.Route, out _, options).Outcome;
        }

        // The far side of a wall does not count as beside it.
        private void AddGoalsBeside(in Placement furniture)
        {
            Plot.GetCoveredCells(furniture, covered);
            foreach (Vector2Int cell in covered)
            {
                foreach (Vector2Int side in Sides)
                {
                    if (Plot.GetWall(cell, cell + side) == WallKind.None)
                    {
                        goals.Add(cell + side);
                    }
                }
            }
        }
    }
}
