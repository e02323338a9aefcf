#nullable enable
namespace UnityEngine
{
    public enum EventType
    {
        MouseDown = 0,
        MouseUp = 1,
        MouseDrag = 3,
    }

    public sealed class Event
    {
        public static Event current { get; set; } = new Event();

        public EventType type { get; set; }
        public Vector2 mousePosition { get; set; }
        public int button { get; set; }
    }

    public static class GUILayout
    {
        public static void Label(string text)
        {
            // There is no screen to show it on.
        }
    }
}
