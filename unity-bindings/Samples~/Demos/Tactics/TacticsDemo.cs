#nullable enable
using UnityEngine;

namespace Gridwright.Samples
{
    /// <summary>Shows <see cref="TacticsTurn"/>. Attach it to any object and press Play.</summary>
    public sealed class TacticsDemo : Demo<TacticsTurn>
    {
        /// <inheritdoc/>
        protected override string Caption => "Click a green tile to move, or a monster with a yellow dot to shoot it. Monsters can strike the red frames.";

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
            Stage.Draw(Game.Board, ColourOf);
            foreach (Vector2Int tile in Game.Visible)
            {
                if (Game.ThreatAt(tile) > 0 && Game.Board.IsOpen(tile))
                {
                    Stage.Draw(tile, new Color(0.4f + (0.2f * Game.ThreatAt(tile)), 0, 0));
                    Stage.Draw(tile, ColourOf(tile), 0.75f);
                }
            }

            Stage.Draw(Game.Offered, Color.green, 0.5f);
            Stage.Draw(Game.Friends, Color.cyan, 0.7f);
            foreach (Vector2Int monster in Game.Monsters)
            {
                if (Game.Visible.Contains(monster))
                {
                    Stage.Draw(monster, Color.red, 0.7f);
                }
            }

            Stage.Draw(Game.Targets, new Color(1, 1, 0), 0.15f);
            Stage.Draw(Game.Hero.Cell, Color.white, 0.7f);
        }

        private Color ColourOf(Vector2Int tile)
        {
            float light = Game.Visible.Contains(tile) ? 0.5f : 0.2f;
            return Game.Board.GetTerrain(tile) switch
            {
                TacticsTurn.Forest => new Color(0, light, 0),
                TacticsTurn.Water => new Color(0, light / 2, light * 2),
                _ => new Color(light, light, light),
            };
        }
    }
}
