package dev.iskra.benchmarks.jobs;

/** Reads each file of a folder as one record. */
public final class WholeFiles {
    private WholeFiles() {}

    public static void main(String[] args) {
        Rounds.run(
                "whole files",
                args,
                (context, inputs) -> Digest.ofAnyOrder(
                        context.wholeTextFiles(inputs.get(0)),
                        file -> Digest.mix(file._1().hashCode(), file._2().hashCode())));
    }
}
