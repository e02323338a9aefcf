#nullable enable

#pragma warning disable CA1708 // The names are Unity's.

namespace UnityEngine
{
    public class GridLayout : Behaviour
    {
        public enum CellLayout
        {
            Rectangle,
            Hexagon,
            Isometric,
            IsometricZAsY,
        }

        // The setter is not Unity's, where a tilemap takes this from its Grid.
        public CellLayout cellLayout { get; set; }
    }
}
