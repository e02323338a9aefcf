#nullable enable
using System.Collections.Generic;

namespace UnityEngine
{
    public static class Gizmos
    {
        public static Color color { get; set; }
        public static Matrix4x4 matrix { get; set; }

        // Not Unity's: what has been drawn, for tests to read.
        public static List<(Vector3 Centre, Vector3 Size, Color Colour)> Cubes { get; } = new();
        public static List<(Vector3 From, Vector3 To)> Lines { get; } = new();

        public static void DrawCube(Vector3 center, Vector3 size) => Cubes.Add((center, size, color));
        public static void DrawLine(Vector3 from, Vector3 to) => Lines.Add((from, to));
    }
}
