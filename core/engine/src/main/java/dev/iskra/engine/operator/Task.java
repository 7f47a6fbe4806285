package dev.iskra.engine.operator;

import dev.iskra.engine.Settings;
import dev.iskra.engine.blocks.Blocks;
import dev.iskra.engine.codec.Copier;
import dev.iskra.engine.files.FileStores;
import dev.iskra.engine.shuffle.KeyProbe;
import dev.iskra.engine.spill.Workspace;
import dev.iskra.protocol.BlockRef;

/** What one task attempt offers its operators. All that it hands out is closed when the attempt ends. */
public interface Task extends Workspace {
    int partition();

    long attempt();

    /** The name of the one block that this attempt may write. */
    BlockRef block();

    Blocks blocks();

    FileStores files();

    Settings settings();

    CallSites callSites();

    Copier copier();

    /** Whether this executor has yet to send a {@link KeyProbe} of the stage's shuffle. */
    boolean owesKeyProbe();

    /** Returns once this attempt is the only one of its partition that may ever commit; else it is killed. */
    void awaitCommitGrant() throws InterruptedException;
}
