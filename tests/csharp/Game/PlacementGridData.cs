#nullable enable
using System;
using UnityEngine;

/// <summary>The game's own grid. It shows nothing but <c>IsCellAt</c>, and that only inside the game's assembly.</summary>
public class PlacementGridData
{
    private readonly Func<Vector3Int, bool> hasCell;

    /// <summary>The square from -10 to 10.</summary>
    public PlacementGridData()
        : this(cell => cell.x >= -10 && cell.x <= 10 && cell.z >= -10 && cell.z <= 10)
    {
    }

    /// <summary>Any other shape.</summary>
    public PlacementGridData(Func<Vector3Int, bool> hasCell) => this.hasCell = hasCell;

    internal bool IsCellAt(Vector3Int position) => hasCell(position);
}
