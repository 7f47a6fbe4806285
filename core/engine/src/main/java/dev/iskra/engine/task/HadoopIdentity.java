package dev.iskra.engine.task;

import dev.iskra.engine.hadoop.HadoopGlobals;
import java.io.Closeable;
import java.io.IOException;
import java.security.PrivilegedAction;
import java.security.PrivilegedActionException;
import java.security.PrivilegedExceptionAction;
import javax.security.auth.Subject;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.security.UserGroupInformation;
import org.apache.hadoop.security.authentication.util.SubjectUtil;
import org.slf4j.LoggerFactory;

/**
 * Keeps the applications on an executor from sharing file systems, and so credentials. Hadoop caches those by user, and
 * tells users apart by their subject. So each application runs as a subject of its own, which becomes a copy of the
 * executor's user when the application first needs Hadoop.
 */
final class HadoopIdentity implements Closeable {
    private final Subject subject = new Subject();
    private volatile boolean adopted;

    <T> T run(PrivilegedExceptionAction<T> work) throws Exception {
        try {
            return Subject.doAs(subject, work);
        } catch (PrivilegedActionException e) {
            throw e.getException();
        }
    }

    boolean isAdopted() {
        return adopted;
    }

    void adopt() {
        if (!adopted) {
            synchronized (this) {
                if (!adopted) {
                    Users.copyLoginInto(subject);
                    adopted = true;
                }
            }
        }
    }

    @Override
    public void close() throws IOException {
        if (!subject.getPrincipals().isEmpty()) {
            Users.closeFileSystemsOf(subject);
        }
    }

    /** Apart, so that an application that has no use for Hadoop does not load it. */
    private static final class Users {
        static void copyLoginInto(Subject subject) {
            Thread thread = Thread.currentThread();
            ClassLoader own = thread.getContextClassLoader();
            // The login lasts as long as the process, so it must neither read nor keep an application's jars.
            thread.setContextClassLoader(Users.class.getClassLoader());
            try {
                Subject login =
                        UserGroupInformation.getLoginUser().doAs((PrivilegedAction<Subject>) SubjectUtil::current);
                subject.getPrivateCredentials().addAll(login.getPrivateCredentials());
                subject.getPrincipals().addAll(login.getPrincipals());
                HadoopGlobals.keepApplicationsOut();
            } catch (IOException e) {
                LoggerFactory.getLogger(HadoopIdentity.class)
                        .warn("Hadoop's file systems will not work: {}", e.toString());
            } finally {
                thread.setContextClassLoader(own);
            }
        }

        static void closeFileSystemsOf(Subject subject) throws IOException {
            try {
                FileSystem.closeAllForUGI(Subject.doAs(subject, (PrivilegedExceptionAction<UserGroupInformation>)
                        UserGroupInformation::getCurrentUser));
            } catch (PrivilegedActionException e) {
                throw new IOException(e.getException());
            }
        }
    }
}
