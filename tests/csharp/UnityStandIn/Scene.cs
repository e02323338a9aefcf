#nullable enable
using System;

// Enough of a scene to run the samples with nothing on screen.
namespace UnityEngine
{
    public class Object
    {
        // With no scene to remove it from, a destroyed object is simply left to the garbage collector.
        public static void Destroy(Object obj) => GC.KeepAlive(obj);
    }

    public sealed class GameObject : Object
    {
        public GameObject(string name)
        {
            this.name = name;
            transform = new Transform { gameObject = this };
        }

        public string name { get; set; }
        public Transform transform { get; }

        public T AddComponent<T>()
            where T : Component
        {
            T component = Activator.CreateInstance<T>();
            component.gameObject = this;
            return component;
        }
    }

    public class Component : Object
    {
        public GameObject gameObject { get; internal set; } = null!;
        public Transform transform => gameObject.transform;
    }

    public class Transform : Component
    {
        public Transform? parent { get; set; }
        public Vector3 position { get; set; }
        public Quaternion rotation { get; set; }
        public Vector3 localScale { get; set; }
        public Matrix4x4 localToWorldMatrix { get; }
    }

    public struct Matrix4x4
    {
    }

    public class Behaviour : Component
    {
    }

    public class MonoBehaviour : Behaviour
    {
    }

    [AttributeUsage(AttributeTargets.Field)]
    public sealed class SerializeField : Attribute
    {
    }

    public static class Time
    {
        public static float deltaTime => 0.02f;
    }
}
