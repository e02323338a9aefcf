// Building games declare these names globally, so the drop-in has to compile beside them.
#nullable enable
using System.Collections.Generic;
using UnityEngine;

/// <summary>The stretch between two grid points that one piece of wall covers.</summary>
public record Edge(Vector3Int From, Vector3Int To);

/// <summary>One placed piece.</summary>
public record Cell(Vector3Int Position, Quaternion Rotation);

/// <summary>What has been built.</summary>
public class GridData
{
    /// <summary>The pieces of wall.</summary>
    public Dictionary<Edge, Cell> Walls { get; } = new Dictionary<Edge, Cell>();
}

/// <summary>A name that templates put in the global namespace.</summary>
public static class IsExternalInit
{
}

namespace System.Runtime.CompilerServices
{
    // Records need this, and .NET Standard 2.1 lacks it.
    internal static class IsExternalInit
    {
    }
}
