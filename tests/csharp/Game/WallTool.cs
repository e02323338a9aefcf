#nullable enable
using System.Collections.Generic;
using UnityEngine;

/// <summary>A building game's wall tool, without its input and drawing.</summary>
public class WallTool
{
    private readonly PlacementGridData ground;
    private readonly List<Vector3Int> points = new List<Vector3Int>();
    private Vector3Int anchor;

    /// <summary>Starts with nothing built on the ground.</summary>
    public WallTool(PlacementGridData ground) => this.ground = ground;

    /// <summary>What has been built.</summary>
    public GridData Built { get; } = new GridData();

    /// <summary>The button goes down.</summary>
    public void Press(Vector3Int point) => anchor = point;

    /// <summary>The pointer moves, and the selection follows.</summary>
    public void DragTo(Vector3Int point)
    {
        points.Clear();
        points.AddRange(GridSelectionHelper.AStar(anchor, point, ground));
    }

    /// <summary>Puts a piece on each selected edge.</summary>
    public void Build()
    {
        List<Quaternion> rotations = GridSelectionHelper.CalculateRotation(points);
        for (int i = 0; i < rotations.Count; i++)
        {
            Built.Walls[EdgeAt(i)] = new Cell(points[i], rotations[i]);
        }
    }

    /// <summary>Takes the piece off each selected edge.</summary>
    public void Demolish()
    {
        for (int i = 0; i + 1 < points.Count; i++)
        {
            Built.Walls.Remove(EdgeAt(i));
        }
    }

    private Edge EdgeAt(int index) => new Edge(points[index], points[index + 1]);
}
