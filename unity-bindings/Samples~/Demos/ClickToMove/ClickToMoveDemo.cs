#nullable enable
using UnityEngine;

namespace Gridwright.Samples
{
    /// <summary>Shows <see cref="TileWalk"/>. Attach it to any object and press Play.</summary>
    public sealed class ClickToMoveDemo : Demo<TileWalk>
    {
        /// <inheritdoc/>
        protected override string Caption => $"Left click to walk. Right click to block or open a tile.\n{Game.Result}";

        /// <inheritdoc/>
        protected override void OnPointer(EventType type, bool isLeftButton, Vector2Int cell)
        {
            if (isLeftButton)
            {
                Game.WalkTo(cell);
            }
            else if (type == EventType.MouseDown)
            {
                Game.Toggle(cell);
            }
        }

        /// <inheritdoc/>
        protected override void Tick() => Game.Unit.Step();

        /// <inheritdoc/>
        protected override void Draw()
        {
            Stage.Draw(Game.Tiles);
            Stage.Draw(Game.Unit.Route, Color.cyan, 0.3f);
            Stage.Draw(Game.Unit.Cell, Color.white, 0.7f);
        }
    }
}
