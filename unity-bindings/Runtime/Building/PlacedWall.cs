#nullable enable

namespace Gridwright
{
    /// <summary>A wall and where it stands, as <see cref="NavGrid.GetWallsIn"/> lists it.</summary>
    public readonly struct PlacedWall
    {
        private readonly CellEdge edge;
        private readonly uint wall;

        /// <summary>Names a wall.</summary>
        public PlacedWall(CellEdge edge, WallKind kind)
        {
            this.edge = edge;
            wall = (uint)kind;
        }

        /// <summary>Its edge. The grid lists the lesser cell first.</summary>
        public CellEdge Edge => edge;

        /// <summary>What it is.</summary>
        public WallKind Kind => (WallKind)wall;

        /// <inheritdoc/>
        public override string ToString() => $"{Kind} at {edge}";
    }
}
