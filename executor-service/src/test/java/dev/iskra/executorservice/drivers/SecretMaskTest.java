class SecretMaskTest {
    @Test
    void secretsAreHiddenWhereverTheOutputIsCut() {
        byte[] output = "hun hunter2 пароль-1 hunter2hunter2-long true hunter".getBytes(UTF_8);
        for (int seed = 0; seed < 300; seed++) {
            Random random = new Random(seed);
            SecretMask mask = new SecretMask(List.of("hunter2", "пароль-1", "hunter2-long", "true"));
            ByteArrayOutputStream shown = new ByteArrayOutputStream();
            for (int start = 0, end; start < output.length; start = end) {
                end = Math.min(output.length, start + 1 + random.nextInt(12));
                shown.writeBytes(mask.next(Arrays.copyOfRange(output, start, end)));
            }
            shown.writeBytes(mask.rest());
            assertThat(shown.toString(UTF_8).replace(Redaction.HIDDEN, "#")).as("seed %d", seed).isEqualTo("hun # # ## true hunter");
        }
    }
}
