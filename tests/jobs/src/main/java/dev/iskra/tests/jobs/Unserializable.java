package dev.iskra.tests.jobs;

final class Unserializable {
    final int number;

    Unserializable(int number) {
        this.number = number;
    }
}
