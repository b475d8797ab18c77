-- The peer: five questions that an engineer puts to a restored backup.
SET search_path TO "Implem.Pleasanter";

-- What fills the table?
SELECT split_part("Key", '_', 1) AS stem, count(*), sum(octet_length("Value")) FROM "Sessions" GROUP BY stem;

-- Is any key stored both for a page and for none?
SELECT count(*) FROM "Sessions" a JOIN "Sessions" b USING ("SessionGuid", "Key") WHERE a."Page" <> '' AND b."Page" = '';

-- How many owners hold only times?
SELECT count(*) FROM (
  SELECT 1 FROM "Sessions" GROUP BY "SessionGuid" HAVING bool_and("Key" IN ('StartTime', 'LastAccessTime'))
) AS bare;

-- How many rows await the clean-up?
SELECT count(*) FROM "Sessions"
WHERE "SessionGuid" NOT LIKE '@%' AND "UpdatedTime" < (SELECT max("UpdatedTime") FROM "Sessions") - interval '1 day';

-- Who holds the most?
SELECT "SessionGuid", sum(octet_length("Value")) AS bytes FROM "Sessions" GROUP BY 1 ORDER BY bytes DESC LIMIT 20;
