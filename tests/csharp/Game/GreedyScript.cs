#nullable enable
using System;
using System.Collections.Generic;
using System.Linq;
using UnityEngine;

/// <summary>
/// The kind of script that the drop-in replaces, written from a description of its behaviour.
/// Tests compare answers with it, and the benchmark compares times.
/// </summary>
public static class GreedyScript
{
    /// <summary>Always expands the open cell nearest the goal, the earliest found on a tie.</summary>
    public static List<Vector3Int> FindRoute(Vector3Int start, Vector3Int goal, PlacementGridData ground)
    {
        var open = new List<Vector3Int> { start };
        var cameFrom = new Dictionary<Vector3Int, Vector3Int> { [start] = start };
        if (!ground.IsCellAt(goal))
        {
            return new List<Vector3Int>();
        }

        while (open.Count > 0)
        {
            open = open.OrderBy(cell => Math.Abs(cell.x - goal.x) + Math.Abs(cell.z - goal.z)).ToList();
            Vector3Int current = open[0];
            open.RemoveAt(0);
            if (current == goal)
            {
                return Retrace(cameFrom, start, goal);
            }

            foreach (Vector3Int direction in GridSelectionHelper.Directions)
            {
                Vector3Int next = current + direction;
                if (ground.IsCellAt(next) && cameFrom.TryAdd(next, current))
                {
                    open.Add(next);
                }
            }
        }

        return new List<Vector3Int>();
    }

    /// <summary>The signed angle about +y from +x to the step, in whole degrees.</summary>
    public static int Yaw(Vector3Int step)
    {
        double length = Math.Sqrt(((double)step.x * step.x) + ((double)step.y * step.y) + ((double)step.z * step.z));
        int angle = length == 0 ? 0 : (int)Math.Round(Math.Acos(step.x / length) * 180 / Math.PI);
        return step.z > 0 ? -angle : angle;
    }

    private static List<Vector3Int> Retrace(Dictionary<Vector3Int, Vector3Int> cameFrom, Vector3Int start, Vector3Int goal)
    {
        var route = new List<Vector3Int> { goal };
        for (Vector3Int cell = goal; cell != start;)
        {
            cell = cameFrom[cell];
            route.Add(cell);
        }

        route.Reverse();
        return route;
    }
}
