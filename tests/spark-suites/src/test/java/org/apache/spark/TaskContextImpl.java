package org.apache.spark;

public abstract class TaskContextImpl extends TaskContext {}
