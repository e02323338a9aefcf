#nullable enable
using System;

namespace UnityEngine
{
    public enum CameraClearFlags
    {
        SolidColor = 2,
    }

    public struct Color
    {
        public float r;
        public float g;
        public float b;
        public float a;

        public Color(float r, float g, float b, float a) => (this.r, this.g, this.b, this.a) = (r, g, b, a);
        public Color(float r, float g, float b) => (this.r, this.g, this.b, a) = (r, g, b, 1);

        public static Color black => new Color(0, 0, 0);
        public static Color white => new Color(1, 1, 1);
        public static Color gray => new Color(0.5f, 0.5f, 0.5f);
        public static Color red => new Color(1, 0, 0);
        public static Color green => new Color(0, 1, 0);
        public static Color blue => new Color(0, 0, 1);
        public static Color cyan => new Color(0, 1, 1);

        public static Color Lerp(Color a, Color b, float t)
        {
            float Mix(float start, float end) => start + ((end - start) * Math.Clamp(t, 0, 1));
            return new Color(Mix(a.r, b.r), Mix(a.g, b.g), Mix(a.b, b.b), Mix(a.a, b.a));
        }

        public static Color HSVToRGB(float H, float S, float V)
        {
            float Channel(int phase)
            {
                float k = (phase + (H * 6)) % 6;
                return V * (1 - (S * Math.Clamp(Math.Min(k, 4 - k), 0, 1)));
            }

            return new Color(Channel(5), Channel(3), Channel(1));
        }
    }

    public struct Rect
    {
        public Rect(float x, float y, float width, float height) => (this.x, this.y, this.width, this.height) = (x, y, width, height);

        public float x { get; set; }
        public float y { get; set; }
        public float width { get; set; }
        public float height { get; set; }
    }

    public static class Screen
    {
        public static int width => 800;
        public static int height => 600;
    }

    public sealed class Texture2D : Object
    {
        public static Texture2D whiteTexture { get; } = new Texture2D { width = 4 };

        public int width { get; private set; }
    }

    public sealed class Sprite : Object
    {
        public static Sprite Create(Texture2D texture, Rect rect, Vector2 pivot, float pixelsPerUnit) => new Sprite();
    }

    public sealed class SpriteRenderer : Component
    {
        public Sprite? sprite { get; set; }
        public Color color { get; set; }
        public int sortingOrder { get; set; }
        public bool enabled { get; set; }
    }

    public sealed class Camera : Behaviour
    {
        public bool orthographic { get; set; }
        public float orthographicSize { get; set; }
        public float depth { get; set; }
        public CameraClearFlags clearFlags { get; set; }
        public Color backgroundColor { get; set; }

        // Right only for an orthographic camera that looks along +z.
        public Vector3 ScreenToWorldPoint(Vector3 position)
        {
            float unitsPerPixel = 2 * orthographicSize / Screen.height;
            return new Vector3(
                transform.position.x + ((position.x - (Screen.width / 2f)) * unitsPerPixel),
                transform.position.y + ((position.y - (Screen.height / 2f)) * unitsPerPixel),
                transform.position.z + position.z);
        }
    }
}
