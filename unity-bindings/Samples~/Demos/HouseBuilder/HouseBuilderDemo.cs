#nullable enable
using System;
using System.Collections.Generic;
using UnityEngine;

namespace Gridwright.Samples
{
    /// <summary>Shows <see cref="HouseBuilder"/> from above. Attach it to any object and press Play.</summary>
    public sealed class HouseBuilderDemo : Demo<HouseBuilder>
    {
        private const int PaletteRow = 10;

        // In the order of Tool.
        private static readonly Color[] Palette = { Color.white, Color.green, Color.red, Color.cyan };

        private readonly List<WallPiece> preview = new List<WallPiece>();
        private readonly List<Placement> furniture = new List<Placement>();
        private readonly List<Vector2Int> covered = new List<Vector2Int>();
        private Tool tool;
        private Vector2Int anchor;

        private enum Tool
        {
            Wall,
            Door,
            Sofa,
            Walk,
        }

        /// <inheritdoc/>
        protected override string Caption =>
            $"Pick a tool at the top: wall, door, sofa or walk. Drag with the left button to use it, and with the right to demolish.\nTool: {tool}\n{Game.Report}";

        /// <inheritdoc/>
        protected override void OnPointer(EventType type, bool isLeftButton, Vector2Int cell)
        {
            anchor = type == EventType.MouseDown ? cell : anchor;
            preview.Clear();
            if (anchor.y == PaletteRow)
            {
                tool = (Tool)Math.Clamp(anchor.x, 0, Palette.Length - 1);
            }
            else if (type == EventType.MouseUp)
            {
                Release(isLeftButton, cell);
            }
            else if (!isLeftButton || tool is Tool.Wall or Tool.Door)
            {
                Game.Plot.CheckWallRun(GridPlane.XZ.ToVector3Int(anchor), GridPlane.XZ.ToVector3Int(cell), preview);
            }
        }

        /// <inheritdoc/>
        protected override void Tick() => Game.Step();

        /// <inheritdoc/>
        protected override void Draw()
        {
            Stage.Draw(Game.Plot, cell => Game.Plot.GetRoom(cell).IsOutdoors ? Color.gray : Color.blue);
            DrawFurniture();
            foreach (var (piece, kind) in Game.Walls.Values)
            {
                DrawPiece(piece, ColourOf(kind == WallKind.Door ? Tool.Door : Tool.Wall));
            }

            foreach (WallPiece piece in preview)
            {
                DrawPiece(piece, piece.Obstacle == WallObstacle.None ? Color.cyan : Color.red);
            }

            Stage.Draw(Game.Resident.Route, ColourOf(Tool.Walk), 0.3f);
            Stage.Draw(Game.Resident.Cell, ColourOf(Tool.Walk), 0.7f);
            for (int i = 0; i < Palette.Length; i++)
            {
                Stage.Draw(new Vector2(i, PaletteRow), Palette[i], i == (int)tool ? 1 : 0.6f);
            }
        }

        private static Color ColourOf(Tool tool) => Palette[(int)tool];

        private void Release(bool isLeftButton, Vector2Int cell)
        {
            if (!isLeftButton && cell == anchor)
            {
                Game.RemoveFurniture(cell);
            }
            else if (!isLeftButton)
            {
                Game.SetWalls(anchor, cell, WallKind.None);
            }
            else if (tool == Tool.Walk)
            {
                Game.WalkTo(cell);
            }
            else if (tool == Tool.Sofa)
            {
                int dx = cell.x - anchor.x, dz = cell.y - anchor.y;
                Game.AddSofa(anchor, Math.Abs(dx) >= Math.Abs(dz) ? (dx < 0 ? 180 : 0) : (dz < 0 ? 90 : -90));
            }
            else
            {
                Game.SetWalls(anchor, cell, tool == Tool.Door ? WallKind.Door : WallKind.Solid);
            }
        }

        private void DrawFurniture()
        {
            Game.Plot.GetPlacements(furniture);
            foreach (Placement placement in furniture)
            {
                Game.Plot.GetCoveredCells(placement, covered);
                Stage.Draw(covered, ColourOf(Tool.Sofa), 1);
            }
        }

        // Seen from above, a yaw about +y turns clockwise.
        private void DrawPiece(WallPiece piece, Color colour)
        {
            Vector3Int doubled = piece.Edge.Cell + piece.Edge.Neighbour;
            Stage.Draw(new Vector2(doubled.x / 2f, doubled.z / 2f), colour, new Vector2(1, 0.2f), -piece.Yaw);
        }
    }
}
