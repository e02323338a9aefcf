#nullable enable
using UnityEngine;

namespace Gridwright.Samples
{
    /// <summary>Shows <see cref="TacticsTurn"/>. Attach it to any object and press Play.</summary>
    public sealed class TacticsDemo : Demo<TacticsTurn>
    {
        /// <inheritdoc/>
        protected override string Caption => "Click a green tile to move.";

        /// <inheritdoc/>
        protected override void OnPointer(EventType type, bool isLeftButton, Vector2Int cell)
        {
            if (type == EventType.MouseDown)
            {
                Game.Choose(cell);
            }
        }

        /// <inheritdoc/>
        protected override void Tick() => Game.Step();

        /// <inheritdoc/>
        protected override void Draw()
        {
            Stage.Draw(Game.Board);
            Stage.Draw(Game.Offered, Color.green);
            Stage.Draw(Game.Monsters, Color.red, 0.7f);
            Stage.Draw(Game.Hero.Cell, Color.white, 0.7f);
        }
    }
}
