// Gridwright's replacement for a building game's GridSelectionHelper.cs. It belongs in the game's own assembly.
// Gridwright's types are named in full, because the game may have global types with the same names.
#nullable enable
using System;
using System.Collections.Generic;
using UnityEngine;

/// <summary>Gives the points and rotations of the pieces when a player drags a wall on the XZ plane.</summary>
public static class GridSelectionHelper
{
    /// <summary>
    /// The steps that a route may take: the four sides, or those and the four diagonals, in any order.
    /// Of the two sides that lead toward the goal, the earlier in this list is the first leg of the L.
    /// </summary>
    public static List<Vector3Int> Directions = new List<Vector3Int>
    {
        new Vector3Int(1, 0, 0),
        new Vector3Int(-1, 0, 0),
        new Vector3Int(0, 0, 1),
        new Vector3Int(0, 0, -1),
    };

    // Sets of steps. The step (x, z) is bit 3 * (z + 1) + (x + 1).
    private const int FourSides = 0b010_101_010;
    private const int AllEight = 0b111_101_111;

    /// <summary>Counts up from <paramref name="minVal"/> for as long as the value is at most <paramref name="maxVal"/>.</summary>
    /// <exception cref="ArgumentOutOfRangeException"><paramref name="step"/> is 0 or less.</exception>
    public static IEnumerable<int> MoveMinToMaxInclusive(int minVal, int maxVal, int step) =>
        CountWithin(minVal, maxVal, minVal, RequirePositive(step));

    /// <summary>Counts down from <paramref name="maxVal"/> for as long as the value is at least <paramref name="minVal"/>.</summary>
    /// <exception cref="ArgumentOutOfRangeException"><paramref name="step"/> is 0 or less.</exception>
    public static IEnumerable<int> MoveMaxToMinInclusive(int minVal, int maxVal, int step) =>
        CountWithin(minVal, maxVal, maxVal, -RequirePositive(step));

    /// <summary>
    /// Returns a new list with a shortest route, both ends included, over cells for which <c>IsCellAt</c> is true.
    /// The start is not tested. The list is empty if the goal is invalid, unreachable or at another y.
    /// </summary>
    /// <exception cref="InvalidOperationException">
    /// <see cref="Directions"/> is not a supported set, or the search passed its limit.
    /// </exception>
    public static List<Vector3Int> AStar(Vector3Int startPos, Vector3Int endPos, PlacementGridData placementData)
    {
        var cells = new PlacementCells(placementData ?? throw new ArgumentNullException(nameof(placementData)));
        var options = new Gridwright.PredicateSearchOptions
        {
            AllowDiagonals = ReadDirections(startPos, endPos, out bool zFirst),
            ZFirst = zFirst,
            AllowAnyStart = true,
        };
        var route = new List<Vector3Int>();
        if (startPos.y == endPos.y &&
            Gridwright.PredicateSearch.FindPath(startPos, endPos, cells, route, options).Outcome == Gridwright.PathOutcome.LimitReached)
        {
            throw new InvalidOperationException(
                $"The search from {startPos} to {endPos} reached its limit of {Gridwright.PredicateSearch.DefaultCellLimit} cells. " +
                "Make IsCellAt false outside the play area, or pass a NavGrid.");
        }

        return route;
    }

    /// <summary>
    /// The same search over the open cells of an XZ grid, whatever its walls, costs and zones. It is faster on cluttered ground,
    /// where it may give another route that is as short. A wall's points are corners, so the grid needs one more cell each way than the plot has.
    /// </summary>
    /// <exception cref="ArgumentException">The grid lies on the XY plane.</exception>
    /// <exception cref="InvalidOperationException"><see cref="Directions"/> is not a supported set.</exception>
    public static List<Vector3Int> AStar(Vector3Int startPos, Vector3Int endPos, Gridwright.NavGrid grid)
    {
        if ((grid ?? throw new ArgumentNullException(nameof(grid))).Plane != Gridwright.GridPlane.XZ)
        {
            throw new ArgumentException("GridSelectionHelper works on the XZ plane. Use a Navigator for an XY grid.", nameof(grid));
        }

        bool diagonals = ReadDirections(startPos, endPos, out bool zFirst);
        var route = new List<Vector3Int>();
        if (startPos.y != endPos.y)
        {
            return route;
        }

        var navigator = grid.SharedNavigator(diagonals ? Gridwright.Diagonals.Always : Gridwright.Diagonals.None, openCellsOnly: true);
        var options = new Gridwright.PathOptions { ZFirst = zFirst, AllowAnyStart = true };
        navigator.FindPath(startPos, endPos, route, options);

        // From just off the ground, step onto it and take the L from there, as the other overload does.
        if (!diagonals && StepsAside(route, startPos, endPos, zFirst, grid) && navigator.FindPath(route[1], endPos, route, options).Found)
        {
            route.Insert(0, startPos);
        }

        return route;
    }

    /// <summary>Returns a new list with one rotation for each step: its angle about +y from +x, in whole degrees.</summary>
    public static List<Quaternion> CalculateRotation(List<Vector3Int> gridPositions)
    {
        var yaws = new List<int>();
        Gridwright.Rotations.GetYaws(gridPositions, yaws);

        // Unity builds the quaternions, so that they equal to the last bit those that the game has stored or builds itself.
        var rotations = new List<Quaternion>(yaws.Count);
        foreach (int yaw in yaws)
        {
            rotations.Add(Quaternion.Euler(0, yaw, 0));
        }

        return rotations;
    }

    private static int RequirePositive(int step) =>
        step > 0 ? step : throw new ArgumentOutOfRangeException(nameof(step), step, "The step must be 1 or more.");

    // The count is a long, so that it can pass either end of int's range and stop.
    private static IEnumerable<int> CountWithin(int min, int max, int first, int step)
    {
        for (long value = first; min <= value && value <= max; value += step)
        {
            yield return (int)value;
        }
    }

    // Returns whether diagonals are allowed. The game may change the list at any time, so each call reads it.
    private static bool ReadDirections(Vector3Int start, Vector3Int goal, out bool zFirst)
    {
        List<Vector3Int> directions = Directions ?? throw UnsupportedDirections();
        int alongX = StepBit(goal.x < start.x ? -1 : 1, 0);
        int alongZ = StepBit(0, goal.z < start.z ? -1 : 1);
        int seen = 0;
        zFirst = false;
        for (int i = 0; i < directions.Count; i++)
        {
            Vector3Int step = directions[i];
            if (step.y != 0 || step.x < -1 || step.x > 1 || step.z < -1 || step.z > 1)
            {
                throw UnsupportedDirections();
            }

            seen |= StepBit(step.x, step.z);
            zFirst |= (seen & (alongX | alongZ)) == alongZ;
        }

        return seen == FourSides || seen == AllEight ? seen == AllEight : throw UnsupportedDirections();
    }

    private static int StepBit(int x, int z) => 1 << ((3 * (z + 1)) + x + 1);

    private static InvalidOperationException UnsupportedDirections() => new InvalidOperationException(
        "GridSelectionHelper.Directions must hold the four sides (±1, 0, 0) and (0, 0, ±1), " +
        "or those and the four diagonals (±1, 0, ±1), and no other step.");

    // Whether a route with no detour begins along its second leg, because the cell along its first is closed.
    private static bool StepsAside(List<Vector3Int> route, Vector3Int start, Vector3Int goal, bool zFirst, Gridwright.NavGrid grid)
    {
        if (route.Count < 4 || (zFirst ? route[1].z != start.z : route[1].x != start.x))
        {
            return false;
        }

        int x = goal.x - start.x;
        int z = goal.z - start.z;
        return x != 0 && z != 0 && route.Count - 1 == Math.Abs(x) + Math.Abs(z) &&
            !grid.IsOpen(new Vector3Int(start.x + (zFirst ? 0 : Math.Sign(x)), start.y, start.z + (zFirst ? Math.Sign(z) : 0)));
    }

    private readonly struct PlacementCells : Gridwright.ICellPredicate
    {
        private readonly PlacementGridData data;

        public PlacementCells(PlacementGridData data) => this.data = data;

        public bool IsOpen(Vector3Int cell) => data.IsCellAt(cell);
    }
}
