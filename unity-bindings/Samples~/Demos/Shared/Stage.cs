#nullable enable
using System;
using System.Collections.Generic;
using UnityEngine;

namespace Gridwright.Samples
{
    /// <summary>Draws coloured rectangles with a camera of its own. Sprites need no assets, and show in every render pipeline.</summary>
    public sealed class Stage : IDisposable
    {
        // More than the camera shows. The bounds of a grid with far islands are too large to walk.
        private const int Reach = 48;

        private readonly List<SpriteRenderer> renderers = new List<SpriteRenderer>();
        private readonly Camera camera = new GameObject("Gridwright demo").AddComponent<Camera>();
        private readonly CellState[] states = new CellState[4 * Reach * Reach];
        private readonly Sprite square;
        private int drawn;

        /// <summary>Creates a camera that shows the XY plane around the origin.</summary>
        public Stage()
        {
            camera.transform.position = new Vector3(0, 0, -10);
            camera.orthographic = true;
            camera.orthographicSize = 12;
            camera.depth = 100;
            camera.clearFlags = CameraClearFlags.SolidColor;
            camera.backgroundColor = Color.black;
            int pixels = Texture2D.whiteTexture.width;
            square = Sprite.Create(Texture2D.whiteTexture, new Rect(0, 0, pixels, pixels), new Vector2(0.5f, 0.5f), pixels);
        }

        /// <summary>The point under an IMGUI position, whose y runs down the screen.</summary>
        public Vector2 PointAt(Vector2 guiPosition) => camera.ScreenToWorldPoint(new Vector3(guiPosition.x, Screen.height - guiPosition.y));

        /// <summary>Draws a square over all that this frame has drawn.</summary>
        public void Draw(Vector2 centre, Color colour, float side = 0.9f) => Draw(centre, colour, new Vector2(side, side), 0);

        /// <summary>Draws a square on each cell.</summary>
        public void Draw(IEnumerable<Vector2Int> cells, Color colour, float side = 0.9f)
        {
            foreach (Vector2Int cell in cells)
            {
                Draw(cell, colour, side);
            }
        }

        /// <summary>Draws a rectangle, turned counter-clockwise.</summary>
        public void Draw(Vector2 centre, Color colour, Vector2 size, float degrees)
        {
            if (drawn == renderers.Count)
            {
                SpriteRenderer added = new GameObject("Square").AddComponent<SpriteRenderer>();
                added.transform.parent = camera.transform;
                added.sprite = square;
                added.sortingOrder = drawn;
                renderers.Add(added);
            }

            SpriteRenderer renderer = renderers[drawn++];
            renderer.enabled = true;
            renderer.color = colour;
            renderer.transform.position = centre;
            renderer.transform.rotation = Quaternion.Euler(0, 0, degrees);
            renderer.transform.localScale = new Vector3(size.x, size.y, 1);
        }

        /// <summary>Draws each open cell of a grid that is in view, in the colour that <paramref name="colourOf"/> gives it, or else grey.</summary>
        public void Draw(NavGrid grid, Func<Vector2Int, Color>? colourOf = null)
        {
            var area = new RectInt(-Reach, -Reach, 2 * Reach, 2 * Reach);
            grid.Read(area, states);
            for (int i = 0; i < states.Length; i++)
            {
                Vector2Int cell = area.position + new Vector2Int(i % area.size.x, i / area.size.x);
                if (states[i] == CellState.Open)
                {
                    Draw(cell, colourOf?.Invoke(cell) ?? Color.gray);
                }
            }
        }

        /// <summary>Hides what is left over from earlier frames.</summary>
        public void EndFrame()
        {
            for (int i = drawn; i < renderers.Count; i++)
            {
                renderers[i].enabled = false;
            }

            drawn = 0;
        }

        /// <summary>Destroys the camera and the squares.</summary>
        public void Dispose()
        {
            // Unloading the scene may have destroyed it already.
            if (camera != null)
            {
                UnityEngine.Object.Destroy(camera.gameObject);
            }

            UnityEngine.Object.Destroy(square);
        }
    }
}
