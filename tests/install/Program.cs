// The game that `cargo xtask verify` compiles against each kind of install, with tests/csharp/Game.
using System;
using System.Collections.Generic;
using System.Linq;
using Gridwright;
using UnityEngine;

internal static class Program
{
    private static void Main()
    {
        try
        {
            long before = NativePlugin.LiveHandleCount;
            string story = DragAWallAndWalkRoundIt();
            Debug.Log($"{story}; {NativePlugin.LiveHandleCount - before} handles are left");
        }
        catch (Exception error) when (error is DllNotFoundException or InvalidOperationException)
        {
            Debug.Log(error.Message);
        }
    }

    private static string DragAWallAndWalkRoundIt()
    {
        var tool = new WallTool(new PlacementGridData());
        tool.Press(new Vector3Int(0, 0, -3));
        tool.DragTo(new Vector3Int(2, 0, 1));
        tool.DragTo(new Vector3Int(0, 0, 4));
        tool.Build();

        var walls = new HashSet<Vector3Int>(tool.Built.Walls.Values.Select(piece => piece.Position));
        using NavGrid grid = NavGridBuilder.FromPredicate(GridPlane.XZ, new BoundsInt(-10, 0, -10, 21, 1, 21), cell => !walls.Contains(cell));
        using var walker = new Navigator(grid);
        PathResult result = walker.FindPath(Vector3Int.left, Vector3Int.right, new List<Vector3Int>());
        return $"built {walls.Count} pieces of wall; the way round costs {result.Cost}";
    }
}
